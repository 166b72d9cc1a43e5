import numpy as np
import pytest

from referee.core.events import RATE
from referee.hearing.song import LONGEST_VERSE, SHORTEST_VERSE, SongListener
from tests.rooms import echoed, hiss
from tests.songs import StandIn, tone


def track(*lengths):
    """Seconds of quiet and of singing, in turn."""
    sound = np.concatenate([tone(length) * (at % 2) for at, length in enumerate(lengths)])
    return sound + hiss(len(sound) / RATE)


def fed(sound, reader=None, block=RATE, **options):
    listener = SongListener(reader or StandIn("my love"), **options)
    for first in range(0, len(sound), block):
        listener.feed(sound[first : first + block])
    return listener


@pytest.mark.parametrize("sound", [np.zeros(5 * RATE, np.float32), hiss(5, 0.05), hiss(0)])
def test_silence_and_noise_are_no_song_and_are_never_read(sound):
    reader = StandIn("thank you")
    listener = fed(sound, reader)
    assert (listener.sang, listener.quiet, listener.ended, listener.finish().words) == (False, 0, False, ())
    assert reader.passages == []


def test_a_held_vowel_is_singing_even_in_an_echoing_room():
    listener = fed(echoed(tone(8))[: 8 * RATE])
    assert listener.sang
    assert listener.quiet < 0.2


def test_a_song_ends_after_three_seconds_of_quiet_and_is_read_by_then():
    assert not fed(track(1, 4, 2.8)).ended
    listener = fed(track(1, 4, 3.2))
    assert listener.ended
    assert [word.text for word in listener.words] == ["my", "love"]


def test_a_knock_neither_begins_a_song_nor_keeps_it_going():
    sound = track(4, 2, 3.3)
    for at in 0.5, 8.0:
        sound[round(at * RATE) :][:800] += hiss(0.05, 0.3)
    assert not fed(sound[: 4 * RATE]).sang
    assert fed(sound).ended


def test_a_long_song_is_read_while_it_goes_on_and_is_cut_at_breaths():
    reader = StandIn("my love")
    listener = fed(track(0, 12, 0.3, 10.7, 0.3, 7), reader)
    assert [len(passage) / RATE for passage in reader.passages] == pytest.approx([12.15, 11.0], abs=0.15)
    listener.finish()
    assert all(SHORTEST_VERSE <= len(passage) / RATE <= LONGEST_VERSE for passage in reader.passages)
    assert sum(map(len, reader.passages)) / RATE == pytest.approx(30.3, abs=0.05)


def test_times_are_on_the_given_clock_and_leave_out_the_quiet():
    first, last = fed(track(5, 4, 2), start=100.0).finish().words
    assert (first.start, last.end) == pytest.approx((105, 109), abs=0.25)


def test_the_size_of_the_blocks_changes_nothing():
    sound = track(2, 9, 0.3, 8, 2)
    assert fed(sound, block=333).finish() == fed(sound, block=len(sound)).finish()


@pytest.mark.parametrize(
    ("said", "done"), [("Done.", True), ("Pronto!", True), ("down", False), ("I'm done in", False)]
)
def test_a_lone_done_ends_the_song_and_is_no_part_of_it(said, done):
    reader = StandIn("my love", aside=said)
    listener = fed(track(0, 4, 0.8, 0.4, 0.6), reader)
    assert (listener.done, listener.ended) == (done, done)
    listener.finish()
    assert (len(reader.passages[0]) / RATE < 4.8) == done


def test_done_inside_a_line_or_before_more_singing_ends_nothing():
    assert not fed(track(0, 4, 0.1, 0.4, 0.6), StandIn("", aside="done")).done
    assert not fed(track(0, 4, 0.8, 0.4, 0.6, 2), StandIn("", aside="done")).done


def test_a_verse_of_plain_words_settles_the_language():
    reader = StandIn("a lua brilha no rio", language="pt")
    listener = fed(track(0, 4, 2.5), reader)
    reader.language = "en"
    listener.feed(track(0, 4, 2.5))
    assert [verse.language for verse in listener.finish().verses] == ["pt", "pt"]
