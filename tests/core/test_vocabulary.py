import pytest

from referee.core.events import Kind
from referee.core.names import ways_to_call


def commands(words):
    return {" ".join(said): text for said, (kind, text) in words.phrases.items() if kind is Kind.COMMAND}


def test_the_plain_words_have_no_slot_and_nothing_of_real_cards(vocabulary):
    assert set(commands(vocabulary).values()) == {"undo", "pause", "go on", "replay", "fair", "foul", "next"}
    assert vocabulary.addressed is None


def test_a_slot_is_filled_for_each_seat(vocabulary):
    dealt = commands(vocabulary.for_table(["Anna", "Ben"]))
    assert dealt["referee ben was slowest"] == dealt["referee player two was slowest"] == "slowest 1"
    assert "referee ben takes it" not in dealt and "referee red and green" not in dealt
    real = commands(vocabulary.with_real_cards().for_table(["Anna", "Ben"]))
    assert (real["referee ben takes it"], real["referee anna's turn"]) == ("takes 1", "turn 0")
    assert real["referee red and green"] == real["referee green and red"] == "pawns green red"


def test_no_name_changes_what_a_call_is_weighed_against(vocabulary):
    words = vocabulary.with_real_cards().for_table(["Red", "Fred", "Sue", "Next", "Referee"])
    assert (words.unprompted.phrases, words.unprompted.words) == (vocabulary.phrases, vocabulary.words)
    assert commands(words)["referee next"] == "next"


def test_a_table_has_its_own_word_for_referee(vocabulary):
    words = vocabulary.for_table(["Anna", "Ben"], "umpire")
    assert "referee" not in words.words
    assert (commands(words)["umpire undo"], commands(words)["umpire anna was slowest"]) == ("undo", "slowest 0")


@pytest.mark.parametrize(
    ("names", "ways"),
    [
        (["Mary Jane", "Zoë 🦜"], [["mary jane", "mary"], ["zoe"]]),
        (["🦜", "{player}"], [[], ["player"]]),
        (["Ben", "Ben Junior"], [["ben"], ["ben junior"]]),
        (["Zoe", "Zoë"], [[], []]),
        (["R2-D2", "O’Neil"], [["r two d two", "r"], ["o'neil"]]),
        (["Саша", "x" * 40], [["sasha"], ["x" * 40]]),
    ],
)
def test_odd_names_are_called_as_they_are_said_or_by_their_seat(names, ways, vocabulary):
    assert ways_to_call(names, vocabulary.naming) == [[*ways[0], "player one"], [*ways[1], "player two"]]
