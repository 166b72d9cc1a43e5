"""Players who are remembered, renamed and deleted, starting from what the first release stored."""

import shutil
from pathlib import Path

import pytest

from referee.games.parrattle.practice.shelf import Shelf
from referee.store.matches import Matches
from referee.store.progress import Progress
from referee.store.settings import load_settings
from referee.store.voices import kept_voices
from referee.ui.cli.main import main
from tests.ui.web.set_ups import REAL_CARDS
from tests.ui.web.test_phones import until
from tests.ui.web.test_server import tab_on

SAMPLES = Path(__file__).parents[2] / "store" / "samples"
FIRST = "20260109-190000-0000"


@pytest.fixture
def laptop(start_table, home):
    others = shutil.ignore_patterns("records-*", "*-[23].json*")
    shutil.copytree(SAMPLES, home, copy_function=shutil.copy, ignore=others, dirs_exist_ok=True)
    with tab_on(start_table("--no-mic")) as tab:
        until(tab, lambda state: len(state["people"]["known"]) == 3)
        tab.ask("play.leave")
        assert "error" not in tab.ask("packs.from_match", id=FIRST, player="João")
        yield tab


def files_that_name(name, home):
    return [path for path in home.rglob("*") if path.is_file() and name.encode() in path.read_bytes().lower()]


def shown(capsys):
    for match in Matches().list():
        assert main(["matches", "--show", match.id]) == 0
    return capsys.readouterr().out


def test_a_player_brings_their_colour_language_and_age_to_every_game(laptop):
    known = {person["name"]: person for person in laptop.state["people"]["known"]}
    assert len({person["colour"] for person in known.values()}) == 3
    assert [name for name, person in known.items() if person["own_rules"]] == ["João"]

    laptop.ask("people.change", name="Mia", colour="rose", language="de", young=True)
    for game, options in REAL_CARDS.items():
        assert "error" not in laptop.ask(f"{game}.start", players=["MIA", "Weiß"], mode="real", first=0, **options)
        mia, other = laptop.state["play"]["match"]["players"]
        assert (mia["colour"], mia["young"], other["young"]) == ("rose", True, False)
        assert game != "parrattle" or mia["limit"] == 2 * other["limit"]
        assert "error" in laptop.ask("people.delete", name="Mia")
        laptop.ask("play.leave")
    assert {"Mia.lang=de", "Mia.young=on"} <= set(load_settings().rules)


def test_renaming_keeps_all_history(laptop, home, capsys):
    before, answers = shown(capsys), len(Progress().attempts("João"))
    assert "Weiß" in laptop.ask("people.rename", old="João", new="Weiß")["error"]
    assert "error" not in laptop.ask("people.rename", old="joão", new="Jo")

    assert shown(capsys).split() == before.replace("João", "Jo").split()
    assert len(Progress().attempts("Jo")) == answers == 3
    assert [voice.name for voice in kept_voices()] == ["Jo"]
    assert "Jo.stutters=off" in load_settings().rules
    assert "Jo" in [pack.player for pack in Shelf().summaries()]


def test_deleting_removes_all_that_is_theirs_and_nothing_of_the_others(laptop, home, capsys):
    turns = {match.id: match.turns for match in Matches().list()}
    laptop.ask("pug.start", players=["João"], mode="dealt", first=0, computers=1)
    laptop.ask("play.leave")
    assert files_that_name("joão", home)

    assert "error" not in laptop.ask("people.delete", name="João")
    assert files_that_name("joão", home) == files_that_name("jo\\u00e3o", home) == []
    assert {match.id: match.turns for match in Matches().list()} == turns
    assert "Weiß" in shown(capsys)
    assert not list(home.glob("matches/*/turn-*"))
    assert [pack.id for pack in Shelf().summaries()] == ["starter", "olena-s-voice"]
