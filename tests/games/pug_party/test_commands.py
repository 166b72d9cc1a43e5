"""Whatever a key does with real cards can be said."""

import pytest

from referee.core.events import Kind
from referee.games.pug_party import GAME
from referee.games.pug_party.setup import Setup, umpire_for
from referee.match.match import Match
from tests.games.pug_party.room import PLAYERS, Room


@pytest.fixture
def room():
    room = Room(Match(umpire_for(Setup(PLAYERS))))
    room.play("3", "7")
    return room


def tell(room, words):
    """By way of the match's own words file."""
    phrases = room.match.umpire.vocabulary(GAME.vocabulary).phrases
    [(kind, command)] = [meaning for said, meaning in phrases.items() if " ".join(said) == f"referee {words}"]
    assert kind is Kind.COMMAND
    return room.say(command)


def test_the_turn_is_given_by_name(room):
    assert tell(room, "east's turn") == [("corrected", "It is East’s turn.")]
    assert room.stands == ("3 7", 1)


def test_the_pile_is_given_by_name_in_one_step(room):
    assert tell(room, "north takes it") == [("fair", "North takes the pile.")]
    assert (room.stands, room.match.view().players[0].hand) == (("", 1), 5)
    assert tell(room, "east takes it") == []
    tell(room, "undo")
    assert room.stands == ("3 7", 2)


def test_each_count_can_be_set(room):
    for words in ("east has five in hand", "east has one face up", "south has two blind", "four in the deck"):
        assert tell(room, words) == [("corrected", "")]
    view = room.match.view()
    assert [(player.hand, len(player.up), player.blind) for player in view.players] == [(3, 3, 3), (5, 1, 3), (3, 3, 2)]
    assert view.deck == 4
    tell(room, "the deck is empty")
    assert room.match.view().deck == 0


def test_players_are_called_out_until_the_result_is_announced_and_one_can_be_brought_back(room):
    assert tell(room, "south is out") == [("corrected", "It is North’s turn."), ("news", "South is out!")]
    assert tell(room, "north is out") == [
        ("corrected", "East loses the game."),
        ("news", "South was out first, and wins!"),
    ]
    assert tell(room, "east is out") == []
    assert [kind for kind, _ in tell(room, "again")] == ["again"]
    tell(room, "north has one blind")
    assert room.match.view().phase == "listening"


def test_dealt_cards_are_not_counted_by_voice():
    room = Room(Match(umpire_for(Setup(PLAYERS, "dealt"))))
    before = room.match.state
    room.play("out 1", "takes 1", "hand 2 1", "deck 0")
    assert room.match.state is before
