import json

import numpy as np
import pytest
import soundfile

from referee.core.events import RATE
from referee.ui.cli.main import main

BLUE, YELLOW, PARROT, BUBBLE = (
    "blue tiger red hat",
    "green gorilla yellow hat",
    "blue parrot red hat",
    "yellow parrot red hat bubble",
)


@pytest.fixture
def judge(tmp_path, capsys):
    """Gives the JSON lines, or the one line of a refusal."""

    def run(rows, *flags):
        (tmp_path / "turns.csv").write_text("\n".join(rows), encoding="utf-8")
        arguments = ["--turns", tmp_path / "turns.csv", "--players", "North,East,South", "--json", *flags]
        status, printed = main(["judge", *map(str, arguments)]), capsys.readouterr()
        if status:
            assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
            return printed.err
        return [json.loads(line) for line in printed.out.splitlines()]

    return run


@pytest.fixture
def record(tmp_path, clip):
    def write(seconds, *channels, tone=0.001, bleed=0.0):
        tracks = np.zeros((len(channels), round(seconds * RATE)), np.float32)
        for track, sounds in zip(tracks, channels, strict=True):
            for time, name in sounds:
                track[round(time * RATE) :][: len(clip(name))] += clip(name) * 0.5
        tracks += bleed * (tracks.sum(axis=0) - tracks) + np.random.default_rng(0).normal(0, tone, tracks.shape)
        soundfile.write(tmp_path / "game.wav", tracks.T, RATE)
        return tmp_path / "game.wav"

    return write


def column(lines, name):
    return [line[name] for line in lines]


def test_a_line_has_the_fixed_fields(judge):
    assert judge(["card,forbidden,said,after", f"{YELLOW},red+green,green,0.82"]) == [
        {
            "turn": 1,
            "player": "North",
            "card": YELLOW,
            "verdict": "foul",
            "reason": "wrong-call",
            "expected": ["yellow"],
            "heard": "green",
            "latency": 0.82,
            "takes_pile": ["North"],
            "why": 'Green is forbidden and the hat is yellow, so the call is "yellow".',
        }
    ]


def test_the_piles_and_the_turn_follow_the_verdicts(judge):
    rows = [f"{BLUE},red+green,blue,", f"{BLUE},,,", f"{BLUE},,um blue,", f"{BLUE},,blue,4", f"{BLUE},,blue,3"]
    lines = judge(["card,forbidden,said,after", *rows])
    assert column(lines, "reason") == [None, "hesitation", "filler", "hesitation", None]
    assert column(lines, "player") == ["North", "East", "East", "East", "East"]
    assert judge(["card,forbidden,said,after", *rows], "--rule", "East.limit=5")[3]["verdict"] == "fair"


@pytest.mark.parametrize(("name", "cells"), [("round", "1 1 2"), ("player", "north east east")])
def test_they_follow_the_real_table_where_the_list_says(judge, name, cells):
    rows = [f"{BLUE},red+green,red", f"{BUBBLE},,blue", f"{PARROT},,blue"]
    lines = judge([f"card,forbidden,said,{name}", *map(",".join, zip(rows, cells.split(), strict=True))])
    assert column(lines, "verdict") == ["foul", "fair", "fair"]
    assert column(lines, "player") == ["North", "East", "East"]


@pytest.mark.parametrize(
    ("slowest", "verdict", "takers", "starter"),
    [("South+north", "foul", ["North", "South"], "North"), ("", "unsure", [], "South")],
)
def test_a_race(judge, slowest, verdict, takers, starter):
    rows = [f"{PARROT},red+green,blue,", f"{BUBBLE},,parrattle,{slowest}", f"{PARROT},,blue,"]
    _, race, after = judge(["card,forbidden,said,slowest", *rows])
    assert (race["verdict"], race["takes_pile"]) == (verdict, takers)
    assert (after["player"], after["verdict"]) == (starter, "fair")


def test_a_swap_is_given_by_the_next_row_or_said(judge):
    for first, pawns in [("parra blue", "blue+green"), ("parra blue red out", "")]:
        lines = judge(["card,forbidden,said", f"color card,red+green,{first}", f"{BLUE},{pawns},red"])
        assert column(lines, "verdict") == ["fair", "fair"]


def test_somebody_wins_only_if_the_cards_are_counted(judge):
    rows = ["card,forbidden,said", *[f"{BLUE},red+green,blue", f"{YELLOW},,yellow"] * 60]
    assert len(judge(rows)) == 120
    assert judge(rows, "--rule", "cards-each=2")[4:] == [{"winner": "North"}]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["card,said", f"{BLUE},blue"], 'row 2: the column "forbidden"'),
        (["card,forbidden", f"{BLUE},red+green"], 'no column "said"'),
        (["card,forbidden,said", "blue lion,red+green,blue"], 'row 2: "blue lion" is no card'),
        (["card,forbidden,said,time", f"{BLUE},red+green,,5", f"{BLUE},,,4"], "row 3: the time 4 s is not after"),
        (["card,forbidden,said,player", f"{BLUE},red+green,,West"], 'row 2: "West" is not playing'),
        (["card,forbidden,said", "colour card,red+green,parra blue", f"{BLUE},,red"], "row 3: a pawn was swapped"),
    ],
)
def test_a_wrong_list_is_refused_by_file_row_and_cause(judge, rows, cause):
    assert "turns.csv" in (refusal := judge(rows))
    assert cause in refusal


def test_names_stay_text_for_a_person(tmp_path, capsys):
    (tmp_path / "turns.csv").write_text(f"card,forbidden,said\n{BLUE},red+green,red")
    assert main(["judge", "--turns", str(tmp_path / "turns.csv"), "--players", "[/red]\x1b[2J:cat:,East"]) == 0
    assert "[/red] [2J:cat: takes the pile" in capsys.readouterr().out


@pytest.mark.parametrize("tone", [0.001, 0], ids=["room tone", "noise gate"])
def test_a_recording_gets_the_verdicts_of_the_same_game_typed(judge, record, tone):
    said = [(1.0, "blue", 2.8), (5.0, "green", 0.8), (8.0, "yellow", 3.6)]
    rows = [
        f"{card},red+green,{time},{word},{after}"
        for card, (time, word, after) in zip([BLUE, YELLOW, YELLOW], said, strict=True)
    ]
    rows.insert(0, "card,forbidden,time,said,after")
    heard = judge(rows, record(13, [(time + after, word) for time, word, after in said], tone=tone))
    assert column(heard, "reason") == column(judge(rows), "reason") == [None, "wrong-call", "hesitation"]
    assert column(heard, "latency") == pytest.approx([2.8, 0.8, 3.6], abs=0.08)


def test_a_recording_of_zeros_gives_no_foul_and_a_short_one_is_refused(judge, record):
    assert judge(["card,forbidden,time", f"{BLUE},red+green,1"], record(5, [], tone=0))[0]["verdict"] == "unsure"
    assert "after the recording ends" in judge(["card,forbidden,time", f"{BLUE},red+green,9"], record(5, []))


RACE = ["card,forbidden,time", f"{PARROT},red+green,0.5", f"{BUBBLE},,3"]
SHOUTS = [(1.2, "blue"), (3.6, "parrattle")], [(3.5, "parrattle")], [(0.8, "red"), (3.9, "parrattle")]


def test_a_microphone_each_decides_the_race(judge, record):
    call, race = judge(RACE, record(7, *SHOUTS), "--mic-per-player")
    assert (call["verdict"], race["reason"], race["takes_pile"]) == ("fair", "slowest", ["South"])
    assert "a channel each" in judge(RACE, record(7, []), "--mic-per-player")


def test_a_neighbours_voice_never_loses_the_race_for_the_wrong_player(judge, record):
    _, race = judge(RACE, record(7, *SHOUTS, bleed=0.3), "--mic-per-player")
    assert race["takes_pile"] in ([], ["South"])
