"""The largest inputs stay cheap."""

import time
import tracemalloc

from benchmarks.scale import endless_round, lyrics


def test_a_round_that_never_ends_takes_memory_only_in_proportion(tmp_path):
    def peak(turns):
        job = endless_round(tmp_path, turns, make=True, engine="whisper")
        tracemalloc.start()
        try:
            job()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    _, few, many = peak(3), peak(500), peak(2500)
    assert many < 6 * few


def test_the_most_cards_are_found_in_the_longest_lyrics_in_seconds(tmp_path, capsys):
    """A short song loads the lexicons first. The bound is about three times what the long one then takes."""
    lyrics(tmp_path, 1000, make=True, engine="whisper")()
    capsys.readouterr()
    job, began = lyrics(tmp_path, 20_000, make=True, engine="whisper"), time.process_time()
    job()
    assert time.process_time() - began < 10
    assert capsys.readouterr().out.count('"met"') == 200
