"""What a stored match gives back."""

import json
import random
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.actions import Decide, Next, Pause, Undo
from referee.core.errors import RefereeError
from referee.core.messages import to_json
from referee.games.pablo import GAME, full, hasty
from referee.games.pablo.rules import game as game_rules
from referee.games.pablo.rules import score, song
from referee.games.pablo.rules.cards import Level
from referee.match.match import resume_match
from referee.store.matches import Matches
from tests.games.pablo.playing import EAST, NORTH, SOUTH, Game

KINDS = [(mode, target) for mode in ("dealt", "real") for target in (30, "hasty")]


def resumed(game, matches):
    game.match.close()
    return closing(resume_match(matches, game.match.id, {GAME.name: GAME}))


def shown_while_undoing(match):
    shown = []
    while True:
        hands = [match.umpire.seat_view(match.state, seat) for seat in match.umpire.holders()]
        shown.append(to_json([match.history(), match.view(), hands]))
        if "undo" not in match.view().can:
            return shown
        match.apply(Undo())


@pytest.fixture
def change_the_rules(monkeypatch):
    def change():
        changes = {
            score: {"COMBO": 1, "COMBO_FACTOR": 7, "TOKEN_FACTOR": 5, "POINTS": dict.fromkeys(Level, 9)},
            song: {"STAKE": 11, "HAND": 2},
            game_rules: {"HAND": 2, "ROW": 1, "TOKENS": 0, "RANSOM": 4},
            full: {"was_sung": None},
            hasty: {"was_sung": None},
        }
        for module, values in changes.items():
            for name, value in values.items():
                monkeypatch.setattr(module, name, value)

    return change


@settings(max_examples=16)
@given(st.randoms(use_true_random=True), st.sampled_from(KINDS), st.sampled_from(["checked=on", "checked=off"]))
def test_whatever_the_table_does_the_match_resumes_where_it_stood(tmp_path_factory, rng, kind, rule):
    matches = Matches(tmp_path_factory.mktemp("matches"))
    game = Game(matches, mode=kind[0], target=kind[1], rules=[rule]).play_at_random(rng, 250)(Pause())
    with resumed(game, matches) as match:
        assert match.state == game.match.state
        assert to_json(match.view()) == to_json(game.match.view())


@pytest.mark.parametrize(("mode", "target"), KINDS)
def test_other_rules_give_the_same_match_back_also_after_undo(change_the_rules, mode, target):
    matches = Matches()
    game, rng = Game(matches, mode=mode, target=target), random.Random(5)
    while len(sung := [turn for turn in game.match.history() if turn.song]) < 4:
        game.play_at_random(rng, 20)
    game(Decide(fair=sung[-1].verdict == "foul", turn=sung[-1].turn), Pause())
    assert game.match.history()[sung[-1].turn - 1].song.judge == "table"
    game.match.close()
    before = shown_while_undoing(game.match)
    change_the_rules()
    with resumed(game, matches) as match:
        assert shown_while_undoing(match) == before


def test_overruling_under_other_rules_leaves_the_later_turns_their_points(change_the_rules):
    game = Game(matches := Matches()).sing(NORTH, "love")(Next()).sing(EAST, "moon")(Next())
    change_the_rules()
    with resumed(game, matches) as match:
        match.apply(Decide(fair=False, turn=1))
        assert [player.points for player in match.view().players] == [0, 2, 0]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("position game player", 3),
        ("position game drawing", [7]),
        ("position game deck", []),
        ("position game deck", [[0, 10**12]]),
        ("position game row", [99, 1, 2, 3, 4]),
        ("position game hand_size", 50),
        ("position game dealt", False),
        ("position game seats", []),
        ("turns 0 seat", -1),
        ("turns 0 before seats 0 hand", [[23, 27]]),
        ("turns 0 performance song laid", [[]]),
        ("turns 0 performance song tomato card", 4),
        ("turns 0 performance song tomato thrower", 5),
        ("turns 0 performance lines 0 seat", 3),
        ("turns 0 performance heard cards", [[], [], []]),
        ("turns 0 performance began", "Infinity"),
        ("turns 0 performance why", {"id": "pablo-why-sung"}),
    ],
)
def test_a_damaged_record_is_refused(home, path, value):
    game = Game(matches := Matches(), mode="dealt")
    game.sing(NORTH, game.hand(NORTH)[0]["id"]).hear().play(SOUTH, "throw 0 not-sung 0").match.close()
    record = home / "matches" / game.match.id / "record.jsonl"
    lines = [*map(json.loads, record.read_bytes().splitlines())]
    part = lines[-1]
    *steps, last = path.split()
    for step in steps:
        part = part[int(step) if step.isdecimal() else step]
    part[last] = value
    record.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    with pytest.raises(RefereeError, match="is damaged"):
        resumed(game, matches)
