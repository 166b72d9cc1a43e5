"""In a made-up language, no command, ruling or announcement has any English left. ui/web has the same for the page."""

import argparse
import dataclasses
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from referee.core.actions import Undo
from referee.core.messages import Message
from referee.games import games
from referee.match.match import read_match
from referee.store.matches import Matches
from referee.ui.cli.main import _parser, main
from tests.made_up import latin_words, made_up, speaking_made_up

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "store" / "samples"
RECORDS = sorted(SAMPLES.glob("records-*/*.jsonl"))
DEMO = ROOT / "fixtures" / "audio" / "demo" / "game.flac"
ID = "20260109-190000-0000"
PLAYERS = "--players", "Олена,Тарас"


@pytest.fixture(scope="module", autouse=True)
def _made_up(tmp_path_factory):
    with speaking_made_up(tmp_path_factory.mktemp("messages")):
        yield


def test_the_language_is_in_use_and_english_would_be_found():
    assert str(Message("match-say-paused")) == made_up("Paused.") != "Paused."
    assert latin_words(f"{made_up('Paused.')} Go on, João! X", besides="JOÃO") == {"go", "on"}


def parsers(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from parsers(command)


def test_the_help_has_only_what_is_typed():
    every = list(parsers(_parser()))
    actions = [action for parser in every for action in parser._actions]
    typed = [(action.option_strings, action.metavar or action.dest, list(action.choices or ())) for action in actions]
    besides = f"referee young {typed} {[list(game.options) for game in games().values()]}"
    assert len(every) > 15
    assert {word for parser in every for word in latin_words(parser.format_help(), besides)} == set()


@pytest.mark.parametrize(
    ("arguments", "status", "besides"),
    [
        (["demo"], 0, f"North East {DEMO}"),
        (["hear", DEMO], 0, "blue yellow parra-purple red tiger"),
        (["dispute", DEMO, "--from", "18.4"], 0, ""),
        (["dispute", DEMO], 0, ""),
        (["judge", "--turns", "turns.csv", *PLAYERS], 0, ""),
        (["judge", "--turns", "turns.csv", "--game", "pug-party", *PLAYERS], 0, ""),
        (["score", "--cards", "дом:easy,кот:wild,лес:hard", "--lyrics", "дом", "--token"], 0, ""),
        (["matches"], 0, "Weiß João Robot"),
        (["matches", "--show", ID], 0, "Weiß João"),
        (["progress", "--player", "João"], 0, "João practice --only hat-colour"),
        (["packs"], 0, "starter olena-s-voice"),
        (["judge", "--turns", "нет.csv", *PLAYERS], 2, "No such file or directory"),
        (["judge", "--turns", "faulty.csv", *PLAYERS], 2, ""),
        (["matches", "--show", "нет"], 2, ""),
    ],
    ids=lambda value: " ".join(Path(one).name for one in value) if isinstance(value, list) else "",
)
def test_a_command(arguments, status, besides, home, tmp_path, monkeypatch, capsys):
    """`besides` are names, paths, the words that were heard or are to be typed, and the system's words for an error."""
    shutil.copytree(SAMPLES, home, ignore=shutil.ignore_patterns("records-*"), dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    turns = "blue tiger red hat,red+green,blue", "green gorilla red hat,,7", "colour card,,um red", "colour card,,"
    Path("turns.csv").write_text("\n".join(["card,forbidden,said", *turns]))
    Path("faulty.csv").write_text("card,forbidden,said\nкот,red+green,blue", "utf-8")
    assert main(list(map(str, arguments))) == status
    printed = "".join(capsys.readouterr())
    assert printed.strip()
    assert latin_words(printed, f"referee {arguments} {besides}") == set(), printed


@pytest.mark.parametrize("command", [["play", *PLAYERS, "--manual", "--seed", "1"], ["practice", "--player", "Олена"]])
def test_a_game_in_the_terminal(command):
    """Practice offers the word to type, `fair`, beside its meaning."""
    program = [sys.executable, "-c", "from referee.ui.cli.main import main; raise SystemExit(main())"]
    typed = "\nblue\n\ncluck\nundo\npause\n\nquit\n"
    flags = "--no-mic", "--announce", "off"
    done = subprocess.run([*program, *command, *flags], input=typed, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.strip()
    assert latin_words(done.stdout + done.stderr, "referee fair") == set(), done.stdout


def messages(shown):
    if isinstance(shown, Message):
        yield shown
    elif dataclasses.is_dataclass(shown):
        yield from messages([getattr(shown, field.name) for field in dataclasses.fields(shown)])
    elif isinstance(shown, dict | list | tuple):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from messages(part)


def sung(message):
    """The words of Pablo's cards and songs that it quotes. They are in the deck's language, not the table's."""
    for name, value in message.values.items():
        if isinstance(value, Message):
            yield from sung(value)
        elif message.id.startswith("pablo-") and name in ("word", "heard"):
            yield value


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{record.parent.name}/{record.stem}")
def test_the_views_and_cues_of_a_stored_match(record, home):
    (folder := home / "matches" / ID).mkdir(parents=True)
    shutil.copy(record, folder / "record.jsonl")
    match = read_match(Matches(), ID, games())
    umpire = match.umpire
    shown = [match.history(), match.view(), umpire.rehearsal()]
    while "undo" in match.view().can:
        after = match.state
        shown += [match.apply(Undo()), umpire.cues(match.state, after), umpire.view(match.state)]
        shown += [umpire.seat_view(match.state, seat) for seat in umpire.holders()]
    found = {one: latin_words(str(one), f"referee {umpire.names} {list(sung(one))}") for one in set(messages(shown))}
    assert len(found) > 1
    assert {message: words for message, words in found.items() if words} == {}
