import numpy as np
import pytest

from referee.core.actions import Decide, Undo
from referee.core.events import RATE, CardShown, Heard, HeardUpTo, Kind
from referee.games import games
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.finish import Finish
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.match.match import resume_match, start_match
from referee.match.passages import Passages
from referee.store.matches import Matches

LATE = Heard.of(Kind.CALL, "green", 13.5, 13.9, 14.0, error=0.04)


def hesitation(keep_sound=True, then=()):
    match = start_match(umpire_for(Setup(["North", "East"], seed=1080, keep_sound=keep_sound)), Matches())
    match.recent = lambda start, end: np.full(round((end - start) * RATE), 0.25, np.float32)
    passages = Passages(match)
    for entry in (TurnCard(), CardShown(10.0), HeardUpTo(13.3), LATE, HeardUpTo(17.0), *then):
        match.apply(entry)
        passages.note([entry])
    match.close()
    return match, passages


def finish(match, passages):
    return Finish.of(match.umpire, match.state.turns[0], passages.find(1))


def test_a_call_after_the_ruling_is_in_the_photo_finish_also_after_a_restart():
    match, passages = hesitation(then=[Decide(fair=True), HeardUpTo(500.0), Undo(), HeardUpTo(600.0)])
    resumed = resume_match(Matches(), match.id, games())
    for found in (finish(match, passages), finish(resumed, Passages(resumed))):
        line = found.line()
        assert (line["from"], line["to"], line["error"], line["verdict"]) == (10, 13.5, pytest.approx(0.07), "foul")
        assert found.excerpt.samples.min() == 0.25
        assert found.line(moved=10.6)["verdict"] == "fair"
    resumed.close()


def test_with_no_sound_kept_a_recent_turn_still_plays_and_nothing_is_stored(home):
    match, passages = hesitation(keep_sound=False)
    assert passages.find(1).samples.any()
    assert not list(home.glob("matches/*/turn-*"))
    match.now = 500.0
    assert (passages.find(1).samples, finish(match, passages).line()["to"]) == (None, 13.5)


def test_damaged_clips_cost_only_the_sound(home):
    match, _ = hesitation()
    [clip], [labels] = home.glob("matches/*/turn-1-*.flac"), home.glob("matches/*/turn-1-*.json")
    labels.write_text('{"version": 3}')
    assert Passages(match).find(1).sounds == ()
    clip.write_bytes(b"no sound")
    assert finish(match, Passages(match)).line()["verdict"] == "foul"


def test_an_overturn_and_an_undo_long_after_leave_every_clip_as_it_was(home):
    match = start_match(umpire_for(Setup(["North", "East"], seed=1080)), Matches())
    # The sound tells when it was heard.
    match.recent = lambda start, end: np.linspace(start, end, round((end - start) * RATE), dtype=np.float32) / 100
    passages = Passages(match)

    def play(*entries):
        for entry in entries:
            match.apply(entry)
            passages.note([entry])

    def clips():
        match.clips._writer.submit(int).result()
        return {path.name: path.read_bytes() for path in home.glob("matches/*/turn-*")}

    for at in 10.0, 20.0:
        play(TurnCard(), CardShown(at), Heard.of(Kind.CALL, "green", at + 1, at + 1.4, at + 1.5), HeardUpTo(at + 8))
    before, heard = clips(), passages.find(2).samples
    play(HeardUpTo(60.0), Decide(fair=False, turn=1), HeardUpTo(61.0), Undo(), HeardUpTo(70.0))

    assert len(before) == 4 and clips() == before
    assert np.array_equal(passages.find(2).samples, heard)
    match.close()
