import pytest

from referee.core.errors import RefereeError
from referee.core.events import RATE, Break
from referee.core.messages import verbatim
from referee.games.parrattle.practice.packs import read_sound
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.practice.studio import Studio
from referee.games.parrattle.rules.cards import CALLS


def test_a_take_ends_by_itself_and_is_trimmed_and_levelled(seat, recogniser, clip):
    desk, studio, peaks = seat(recogniser).desk, Studio(), []
    for line, gain in (0, 0.1), (1, 0.9):
        studio.record(line, desk.ears)
        desk.say(gain * (word := clip(CALLS[line])), desk.now + 1.5)
        while studio.view()[line].open:
            for event in desk.step():
                studio.hear(event, desk.ears)
        assert studio.view()[line].seconds == pytest.approx(len(word) / RATE, abs=0.25)
        peaks.append(studio.lines[line].take.max())
    assert peaks[0] == pytest.approx(peaks[1], rel=0.5)
    pack = Shelf().read(studio.save("Олена", Shelf()))
    assert (pack.title, [prompt.previous for prompt in pack.prompts]) == ("Олена", ["blue", "yellow"])
    assert not pack.opponents
    assert len(read_sound(pack.prompts[0].audio)) < RATE


def test_a_voice_with_every_call_can_be_an_opponent(clip):
    studio = Studio()
    for line in studio.lines:
        line.take = clip(line.what)
    [voice] = Shelf().read(studio.save("Mine", Shelf())).voices.values()
    assert set(voice) == set(CALLS)


def test_silence_or_a_break_records_nothing(seat):
    desk, studio = seat().desk, Studio()
    studio.record(0, desk.ears)
    while studio.view()[0].open:
        studio.hear(*desk.step(), desk.ears)
    studio.record(1, desk.ears)
    studio.hear(Break(desk.now, verbatim("the microphone stopped")), desk.ears)
    assert [str(line.note).split()[-1] for line in studio.view()[:2]] == ["closer.", "stopped."]
    with pytest.raises(RefereeError, match="at least one prompt"):
        studio.save("Empty", Shelf())


def test_a_call_that_makes_no_prompt_is_kept_and_alone_is_refused_by_name(clip):
    studio, shelf = Studio(), Shelf()
    takes = {line.what: line for line in studio.lines}
    takes["parrattle"].take = clip("parrattle")
    with pytest.raises(RefereeError, match="parrattle"):
        studio.save("Mine", shelf)

    for call in "parrot", "blue":
        takes[call].take = clip(call)
    name = studio.save("Mine", shelf)
    assert [set(voice) for voice in shelf.read(name).voices.values()] == [{"parrattle", "parrot", "blue"}]
