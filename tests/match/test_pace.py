from referee.core.umpire import Cue
from referee.match.pace import HOLD, READING, UNANSWERED, Pacer


def test_a_card_waits_for_the_pace_after_the_referee_has_spoken():
    pacer = Pacer()
    pacer.restart(10)
    assert [pacer.due(11, 2), pacer.due(12, 2, speaking=True), pacer.due(13.9, 2), pacer.due(14, 2)] == [0, 0, 0, 1]


def test_with_no_pace_a_card_waits_to_be_asked_for():
    pacer = Pacer()
    assert not pacer.due(1000, None)
    pacer.ask()
    assert (pacer.due(1000, None, speaking=True), pacer.due(1000, None)) == (False, True)
    pacer.restart(1000)
    assert not pacer.due(2000, None)


def test_a_foul_holds_the_key_and_leaves_time_to_read():
    pacer = Pacer()
    pacer.note(Cue("foul"), 0)
    assert (pacer.held(HOLD / 2), pacer.held(HOLD)) == (True, False)
    assert (pacer.due(READING + 0.9, 1), pacer.due(READING + 1, 1)) == (False, True)


def test_only_silence_in_a_row_means_that_the_players_have_left():
    pacer, silence = Pacer(), [Cue("foul", unanswered=True)] * (UNANSWERED - 1)
    for cue in [*silence, Cue("fair"), *silence]:
        pacer.note(cue, 0)
    assert not pacer.deserted()
    pacer.note(silence[0], 0)
    assert (pacer.deserted(), pacer.deserted()) == (True, False)
