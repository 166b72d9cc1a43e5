import json

import pytest

from referee.audio.files import write_audio
from referee.ui.cli.main import main
from tests.rooms import add, hiss

TABLE = ("--players", "Anna,Ben", "--forbidden", "red+green", "--rule", "cards-each=3")
CALLS = ((2, "blue", "first"), (4, "yellow", "second"), (6, "purple", "first"), (8, "red", "second"))
NEXT_ROUND = ((16, "blue", "second"), (18, "yellow", "first"))


@pytest.fixture
def game(tmp_path, clip):
    """Ben takes the first pile, and then Anna lays her last card."""
    track = add(hiss(25), clip("card"), 1.2, 0.1)
    for time, call, voice in (*CALLS, *NEXT_ROUND):
        add(add(track, clip("card", voice), time - 0.7, 0.1), clip(call, voice), time, 0.3)
    write_audio(tmp_path / "game.flac", track)
    return str(tmp_path / "game.flac")


def test_a_game_is_followed_from_its_first_card_to_its_winner(game, capsys, recogniser):
    assert main(["follow", game, *TABLE, "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    rulings = [line for line in lines if "verdict" in line]
    assert [(line["player"], line["heard"], line["verdict"], line["takes_pile"]) for line in rulings] == [
        ("Anna", "blue", "fair", []),
        ("Ben", "yellow", "fair", []),
        ("Anna", "purple", "fair", []),
        ("Ben", "red", "foul", ["Ben"]),
        ("Ben", "blue", "fair", []),
        ("Anna", "yellow", "fair", []),
    ]
    foul = rulings[3]
    assert (foul["reason"], foul["time"]) == ("wrong-call", pytest.approx(8, abs=0.15))
    assert foul["time"] < foul["decided"] < 9.3
    assert [line["decided"] for line in lines] == sorted(line["decided"] for line in lines)
    assert {"round": 2, "player": "Ben"}.items() <= lines[lines.index(foul) + 1].items()
    assert (rulings[-1]["cards"], lines[-1]["winner"]) == ([0, 4], "Anna")


def test_it_speaks_to_a_person_and_never_calls_an_unseen_card_fair(game, capsys, recogniser):
    assert main(["follow", game, *TABLE]) == 0
    printed = capsys.readouterr().out
    assert "Anna: heard blue" in printed and "Red is forbidden. The pile goes to Ben." in printed
    assert "fair" not in printed.lower()


def test_commands_with_names_are_obeyed(tmp_path, clip, capsys, recogniser):
    track = add(add(hiss(10), clip("blue"), 1, 0.3), clip("referee-anna-wins", "second"), 3, 0.3)
    write_audio(tmp_path / "game.flac", add(add(track, clip("referee-again"), 6, 0.3), clip("yellow"), 8.5, 0.3))
    assert main(["follow", str(tmp_path / "game.flac"), *TABLE, "--players", "Ben,Anna", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line.get("turn"), line.get("player") or line["winner"]) for line in lines if "says" not in line] == [
        (1, "Ben"),
        (None, "Anna"),
        (1, "Anna"),
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--forbidden", "red"), "red"),
        (("--players", "Anna"), "players"),
        (("--rule", "cards-each=90"), "47"),
        ((), "missing.flac"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, flags, cause):
    assert main(["follow", "missing.flac", *TABLE, *flags]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1) and cause in printed.err
