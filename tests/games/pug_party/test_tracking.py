"""With real cards, the players' voices say whose play a number is."""

import random
from contextlib import closing

import pytest

from referee.core.actions import Undo
from referee.core.events import Heard, Kind, Reading, Voiceprint
from referee.games import games
from referee.games.pug_party.setup import Setup, umpire_for
from referee.hearing.seats import Seats, Voice
from referee.match.match import Match, resume_match, start_match
from referee.store.matches import Matches
from tests.games.pug_party.room import PLAYERS, Room

NORTH, EAST, SOUTH = range(3)


class Table(Room):
    def by(self, seat, *texts, **timing):
        return self.say(*texts, seats=tuple(0.96 if each == seat else 0.02 for each in range(3)), **timing)

    def warm_up(self):
        """Nine plays, after which North is due on a four."""
        for number, text in enumerate("112122334"):
            self.by(number % 3, "poop" if number == 2 else text)
        assert self.top == ("4", NORTH)
        return self

    @property
    def top(self):
        pile, player = self.stands
        return pile.rpartition(" ")[2], player


@pytest.fixture
def table():
    return Table(Match(umpire_for(Setup(PLAYERS)))).warm_up()


@pytest.mark.parametrize("number", ["9", "2"])
def test_a_number_from_a_seat_that_is_not_due_is_neither_laid_nor_refused(table, number):
    assert table.by(SOUTH, number) == []
    assert table.by(NORTH, "5") == [("fair", "")]
    assert table.top == ("5", EAST)


def test_a_number_from_across_the_room_is_no_play(table):
    assert table.say("9", stranger=0.85, seats=(0.05,) * 3) == []
    assert table.top == ("4", NORTH)


def test_a_card_that_does_not_fit_is_refused_only_in_its_players_own_voice(table):
    assert table.by(NORTH, "2") == [("foul", "Not allowed, North: that is too low.")]


def test_a_play_that_is_said_again_is_laid_once(table):
    table.by(NORTH, "7")
    assert table.by(NORTH, "7") == []
    assert table.stands[0].endswith("4 7")


def test_the_end_of_a_long_play_that_is_heard_twice_does_not_get_it_refused(table):
    assert table.by(NORTH, "7 7 7", "7 7") == [("fair", "")]
    assert table.top == ("7", EAST)


def test_talk_that_was_taken_for_a_play_is_taken_back_by_the_play_itself(table):
    table.say("9", seats=(0.3, 0.35, 0.35))
    assert table.top == ("9", EAST)
    assert table.by(NORTH, "5") == [("corrected", "")]
    assert (table.stands[0][-3:], len(table.match.state.turns)) == ("4 5", 10)


def test_the_turn_is_found_again_after_a_card_that_was_not_said(table):
    table.by(EAST, "7", after=4)
    table.by(SOUTH, "8")
    view = table.match.view()
    assert (view.player, view.pile.top, view.pile.count) == (NORTH, (None, "7", "8"), 12)
    assert [(turn.player, turn.heard) for turn in view.turns[-3:]] == [("North", None), ("East", "7"), ("South", "8")]


def test_a_pile_that_is_taken_without_a_word_is_worked_out_and_announced(table):
    table.by(NORTH, "9")
    table.by(EAST, "10")
    cues = table.by(NORTH, "1", after=5) + table.by(EAST, "2")
    assert "South takes the pile." in [text for _, text in cues]
    assert (table.stands, table.match.view().players[SOUTH].hand) == (("1 2", SOUTH), 14)


def test_a_play_that_was_worked_out_is_stored_and_undone_with_the_play_that_showed_it():
    table = Table(start_match(umpire_for(Setup(PLAYERS)), Matches())).warm_up()
    table.by(EAST, "7", after=4)
    table.by(SOUTH, "8")
    table.match.close()
    with closing(resume_match(Matches(), table.match.id, games())) as again:
        assert again.history() == table.match.history()
        while len(again.state.turns) > 9:
            again.apply(Undo())
        assert Table(again).top == ("4", NORTH)


def test_an_unclear_play_that_gets_no_answer_is_taken_when_it_is_said_again(table):
    readings = Reading(Kind.OTHER, None, 0.8), Reading(Kind.CALL, "7 7 7", 0.2)
    tops = []
    for start in (table.now + 2, table.now + 6):
        table.match.apply(Heard.read_as(readings, start, start + 0.8, start + 1))
        tops.append(table.top)
    assert tops == [("4", NORTH), ("7", EAST)]


def test_a_second_reading_is_taken_where_the_first_could_not_be_laid(table):
    readings = Reading(Kind.CALL, "1", 0.6), Reading(Kind.CALL, "9", 0.4)
    table.match.apply(Heard.read_as(readings, table.now + 2, table.now + 2.4, table.now + 3))
    assert table.top == ("9", EAST)


@pytest.mark.parametrize("speaker", [lambda rng: 0, lambda rng: rng.randrange(8)], ids=["one voice", "any voice"])
def test_voices_that_say_nothing_of_the_seats_do_no_harm(speaker):
    """As when a parent says the plays of small children."""
    room, rng = Room(Match(umpire_for(Setup(PLAYERS)))), random.Random(0)
    plays = [*"1235", "poop", *"24679", "poop", *"13468", "poop", *"257"]
    for number, text in enumerate(plays):
        who, start = speaker(rng), 2.0 * number
        timbre = tuple(0.7071 if place in (who, 8) else 0.0 for place in range(9))
        sound = Heard.read_as([Reading(Kind.CALL, text, 0.99)], start, start + 0.4, start + 1, stranger=0.02, level=-20)
        room.match.apply(Voiceprint(start, False, timbre), sound)
    assert room.stands[0].split() == plays


def test_voices_are_learnt_from_the_plays_with_no_enrolment():
    room, voices = Room(Match(umpire_for(Setup(PLAYERS)))), [Voice() for _ in PLAYERS]
    room.match.seats = Seats(voices)
    said = [(number % 3, text) for number, text in enumerate([*"1234", "poop", *"1234"])]
    for number, (who, text) in enumerate([*said, (SOUTH, "9"), (NORTH, "5")]):
        start, timbre = 2.0 * number, tuple(float(place == who) + number / 1000 for place in range(3))
        sound = Heard.read_as([Reading(Kind.CALL, text, 0.99)], start, start + 0.4, start + 1, stranger=0.02, level=-20)
        room.match.apply(Voiceprint(start, False, timbre), sound)
    assert (room.stands[0][-3:], room.stands[1]) == ("4 5", EAST)
    assert [len(voice.samples[False]) for voice in voices] == [4, 3, 3]


def test_an_unsure_no_does_not_rewrite_the_last_play(table):
    table.by(NORTH, "7")
    table.by(NORTH, "no?", "9")
    assert table.top == ("7", EAST)
    table.by(EAST, "no?", "8")
    assert (table.stands[0][-3:], table.stands[1]) == ("7 8", SOUTH)


def test_a_sure_no_puts_the_last_play_right_whoever_says_it(table):
    table.by(NORTH, "7")
    assert table.by(NORTH, "no", "9") == [("corrected", "Corrected: a nine.")]
    assert table.by(SOUTH, "no", "8") == [("corrected", "Corrected: an eight.")]
    assert table.top == ("8", EAST)
