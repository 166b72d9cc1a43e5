"""A video that has lost 1.2 s of its sound, through every command that rules on a recording."""

import json

import pytest

from referee.core.events import RATE
from referee.ui.cli.main import main
from tests.recordings import record, without
from tests.rooms import add, hiss

TURNS = """time,card,forbidden,round
0.5,blue tiger red hat,red+green,1
3,green gorilla yellow hat,,1
7,purple tiger blue hat,,1
9,blue gorilla red hat,,1
"""


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        printed = capsys.readouterr()
        assert "sound is missing" in printed.err
        return [json.loads(line) for line in printed.out.splitlines()]

    return run


def test_judge_and_dispute_agree_and_a_turn_in_the_hole_is_unsure(tmp_path, clip, run):
    sound = hiss(14)
    for at, call in (1.2, "blue"), (3.8, "yellow"), (7.6, "purple"), (12.7, "blue"):
        sound = add(sound, clip(call), at, 0.3)
    video = record(tmp_path / "game.mp4", sound, rate=RATE, stamp=without(3.5, 4.7), picture=True)
    (tmp_path / "turns.csv").write_text(TURNS)
    turns = run("judge", video, "--turns", tmp_path / "turns.csv", "--players", "North,East")
    assert [turn["verdict"] for turn in turns] == ["fair", "unsure", "fair", "foul"]
    [in_hole], [after] = (run("dispute", video, "--from", moment) for moment in (3, 7))
    assert (in_hole["verdict"], after["verdict"]) == ("unsure", "fair")
    assert after["gap"] == pytest.approx(turns[2]["latency"], abs=0.03)
    assert after["gap"] == pytest.approx(0.6, abs=0.15)


def test_a_practice_answer_that_lost_its_call_is_unsure(tmp_path, clip, run):
    (tmp_path / "prompts.csv").write_text("card,forbidden\nblue tiger red hat,red+green\n")
    record(tmp_path / "1.m4a", add(hiss(5), clip("blue"), 1, 0.3), rate=RATE, stamp=without(0.7, 1.9))
    assert run("practice", tmp_path, "--answers", tmp_path)[0]["verdict"] == "unsure"
