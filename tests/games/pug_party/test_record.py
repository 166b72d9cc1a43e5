"""A match of Pug Party is resumed from its stored rulings."""

import json
from contextlib import closing

import numpy as np
import pytest

from referee.core.actions import Decide, SetPlayer, Undo
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import to_json
from referee.games import games
from referee.games.pug_party import plays, turns
from referee.games.pug_party.actions import SetComputer
from referee.games.pug_party.rules import computer, game, pile
from referee.games.pug_party.setup import Setup, umpire_for
from referee.match.match import resume_match, start_match
from referee.store.matches import Matches
from tests.games.pug_party.room import PLAYERS, Room


def stored(setup):
    return Room(start_match(umpire_for(setup), Matches()))


def resumed(room):
    room.match.close()
    return closing(resume_match(Matches(), room.match.id, games()))


def spoken_game():
    room = stored(Setup(PLAYERS))
    room.say("3", "3")
    room.say("9", "no", "8")
    room.play("2", "fair", "2 2 2", "pass", "5", "undo", "6", "4?", "7", "foul", "pick up", "breakdancer")
    room.match.apply(SetPlayer(seat=0))
    return room


def computers_game():
    room = stored(Setup(["Олена"], "dealt", computers=2, seed=4))
    room.play("pass")
    room.match.apply(Decide(fair=True), SetComputer(seat=0, on=True))
    room.wait(900)
    return room


def test_a_game_that_computers_finish_resumes_the_same_from_its_record():
    room = computers_game()
    assert room.match.view().phase == "over"
    with resumed(room) as again:
        assert again.state == room.match.state


def test_a_spoken_game_resumes_paused_with_its_undo_and_its_sound(home):
    room = stored(Setup(PLAYERS))
    room.match.recent = lambda start, end: np.full(round((end - start) * RATE), 0.1, np.float32)
    room.say("3", "3")
    room.say("9", "no", "8")
    with resumed(room) as again:
        assert (Room(again).stands, again.view().phase) == (("3 3 8", 2), "paused")
        again.apply(Undo())
        assert Room(again).stands == ("3 3 9", 2)
    assert list(home.glob("matches/*/turn-2-*"))


def back_to_the_start(match):
    """What the table sees now, and after each undo."""
    seen = []
    while not seen or "undo" in seen[-1][0]["can"]:
        hands = [match.umpire.seat_view(match.state, seat) for seat in match.umpire.holders()]
        seen.append(to_json([match.view(), match.history(), hands]))
        match.apply(Undo())
    return seen


@pytest.mark.parametrize("played", [spoken_game, computers_game])
def test_a_stored_match_stays_the_same_when_the_rules_change(played, monkeypatch):
    room = played()
    room.play("pause")
    room.match.close()
    expected = back_to_the_start(room.match)
    assert len(expected) > 3
    changes = {
        pile: {"BURN": 2},
        game: {"ROW": 2, "CARDS_EACH": 6},
        computer: {"BURN": 2, "AT_RANDOM": 1},
        plays: {"ONE_PLAY": 0, "AFTER_NO": 0, "AFTERTHOUGHT": 9},
        turns: {"THINKING": 60, "ROW": 2},
    }
    for module, constants in changes.items():
        for name, value in constants.items():
            monkeypatch.setattr(module, name, value)
    with resumed(room) as again:
        assert back_to_the_start(again) == expected
    with closing(played().match) as anew:
        assert to_json(anew.history()) != expected[0][1], "the changes must matter to a new match"


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("setup.people", 4),
        ("setup.mode", "dealt"),
        ("turns.0.next", 3),
        ("turns.0.number", 0),
        ("turns.0.play", []),
        ("turns.0.why.id", "pug-party-why-not"),
        ("turns.0.before.player", -1),
        ("turns.0.before.out", [1]),
        ("turns.0.before.seats.0.hand.0", "7"),
        ("position.game.seats", []),
        ("position.game.pile.cards", [None]),
        ("position", None),
    ],
)
def test_damage_is_refused_as_the_record_is_read(home, place, value):
    """The damage is near the start, where only undo or an overruling would meet it."""
    room = spoken_game()
    room.match.close()
    path = home / "matches" / room.match.id / "record.jsonl"
    lines = [*map(json.loads, path.read_bytes().splitlines())]
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    part = next(line for line in lines if place.partition(".")[0] in line)
    for step in steps:
        part = part[step]
    part[last] = value
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    with pytest.raises(RefereeError, match="is damaged"):
        resumed(room)
