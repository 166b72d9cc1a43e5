import json
import subprocess
import sys
from contextlib import closing

import pytest

from referee.audio.files import write_audio
from referee.core.events import CardShown, HeardUpTo
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.rules.calls import right_call
from referee.games.parrattle.rules.cards import parse_card, parse_pawns
from referee.games.parrattle.setup import Setup
from referee.match.match import start_match
from referee.store.matches import Matches
from referee.ui.cli.main import main
from tests.rooms import add, hiss

PROGRAM = [sys.executable, "-c", "import sys; from referee.ui.cli.main import main; sys.exit(main())"]
PROMPTS = """card,forbidden,other,previous
blue tiger red hat,red+green
red tiger yellow hat,red+green
green parrot yellow hat bubble,red+green,blue gorilla red hat,gorilla
red parrot red hat bubble,red+green,blue parrot red hat
blue tiger red hat,red+green
blue tiger red hat,red+green
"""


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_recorded_answers_are_graded_and_timed(recogniser, clip, tmp_path, capsys):
    (tmp_path / "prompts.csv").write_text(PROMPTS)
    for number, (call, at) in enumerate(
        [("blue", 0.5), ("green", 1), ("gorilla", 1), ("parrattle", 1), ("blue", 3.5)], 1
    ):
        write_audio(tmp_path / f"{number}.flac", add(hiss(at + 1.5), clip(call), at, 0.3))
    command = ["practice", str(tmp_path), "--answers", str(tmp_path), "--json"]
    assert main(command) == 2
    assert "no answer to row 6" in capsys.readouterr().err
    write_audio(tmp_path / "6.wav", 0 * hiss(4), "WAV")
    assert main(command) == 0
    graded = lines(capsys)
    assert [(line["turn"], line["verdict"], line["reason"], line["expected"]) for line in graded] == [
        (1, "fair", None, ["blue"]),
        (2, "foul", "wrong-call", ["yellow"]),
        (3, "fair", None, ["gorilla"]),
        (4, "fair", None, ["parrattle"]),
        (5, "foul", "hesitation", ["blue"]),
        (6, "unsure", None, ["blue"]),
    ]
    assert [line["latency"] for line in graded[:5]] == pytest.approx([0.5, 1, 1, 1, 3.5], abs=0.15)


def test_a_typed_drill_shows_every_verdict_and_its_progress_is_charted_and_exported(tmp_path, capsys):
    (tmp_path / "prompts.csv").write_text("card,forbidden\nred tiger yellow hat,red+green\n")
    command = [
        *PROGRAM,
        "practice",
        tmp_path,
        "--no-mic",
        "--announce",
        "off",
        "--player",
        "=[b]",
        "--rule",
        "limit=30",
    ]
    typed = subprocess.run(command, input="\nred\n\nyellow\n", capture_output=True, encoding="utf-8", timeout=120)
    assert (typed.returncode, typed.stderr) == (0, "")
    for shown in "RED TIGER", 'Not "red"', "Red is forbidden", "Right!", "1 of 2 right":
        assert shown in typed.stdout
    assert main(["progress"]) == main(["progress", "--csv", str(tmp_path / "out.csv")]) == 0
    charts = capsys.readouterr().out
    assert "=[b]: 1 of 2 right, usually in" in charts
    assert "███" in charts
    assert (tmp_path / "out.csv").read_text("utf-8").count('''"'=[b]"''') == 2


def test_the_turns_that_someone_lost_become_a_pack_while_the_match_is_open(home, capsys):
    match = start_match(umpire_for(Setup(["North", "East"], seed=1)), Matches())
    match.apply(TurnCard(), CardShown(0), HeardUpTo(4))
    view, record = match.view(), home / "matches" / match.id / "record.jsonl"
    stored = record.read_bytes()
    with closing(match):
        assert main(["packs", "--lost", match.id, "East"]) == 2
        assert main(["packs", "--lost", match.id, "north", "--json"]) == 0
    assert record.read_bytes() == stored
    [prompt] = Shelf().read(lines(capsys)[-1]["id"]).prompts
    card, pawns = parse_card(view.last.card.text), parse_pawns("+".join(view.forbidden))
    assert (prompt.card, prompt.due()) == (card, right_call(card, None, pawns))


def test_a_long_name_is_cut_so_that_a_packs_title_keeps_its_date(capsys):
    with closing(start_match(umpire_for(Setup(["N" * 40, "East"], seed=1)), Matches())) as match:
        match.apply(TurnCard(), CardShown(0), HeardUpTo(4))
    assert main(["packs", "--lost", match.id, "N" * 40, "--json"]) == 0
    [made] = (pack for pack in lines(capsys) if pack["id"] != "starter")
    assert made["title"] == f"{'N' * 35}'s lost turns, {Matches().summary(match.id).started[:10]}"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["practice", "nowhere"], "no such pack"),
        (["practice", "--lesson", "9"], "no lesson"),
        (["practice", "--opponents", "4"], "from 1 to 3"),
        (["practice", "--cards", "0"], "from 1 to 200"),
        (["practice", "--pace", "1"], "Add --opponents"),
        (["practice", "--answers", "nowhere"], "Name the folder"),
        (["packs", "--add", __file__], "no zip"),
        (["progress", "--player", "West"], "has not practised"),
    ],
)
def test_bad_input_is_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
