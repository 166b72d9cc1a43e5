"""Calls in other languages, in synthetic voices, through the commands."""

import json
import re
from pathlib import Path

import pytest

from referee.audio.files import read_audio, write_audio
from referee.games.parrattle import GAME
from referee.ui.cli.main import main
from tests.rooms import add, hiss

ROOT = Path(__file__).parents[2]


def printed(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def recording(path, *said):
    """Each is a language and a call of the starter pack. The first is at 2 s, and the others follow every 3 s."""
    track = hiss(3 * len(said) + 3)
    for place, (language, call) in enumerate(said):
        voices = GAME.folder / "starter" / language.replace("en", "") / "voices"
        add(track, read_audio(voices / "bright" / f"{call}.flac"), 2 + 3 * place, 0.3)
    write_audio(path, track, format="WAV")
    return path


def sure(events):
    return [event["text"] or event["kind"] for event in events if event["sure"] and event["kind"] in ("call", "filler")]


@pytest.mark.parametrize("language", ["de", "fr", "pt"])
def test_a_call_keeps_its_english_spelling(language, tmp_path, capsys):
    calls = ["yellow", "red", "parrot", "parra-green", "parrattle"]
    audio = recording(tmp_path / "calls.wav", *((language, call) for call in calls))
    assert sure(printed(capsys, "hear", audio, "--lang", language)) == calls


@pytest.mark.parametrize(("language", "call"), [("de", "parra-blue"), ("pt", "parrot")])
def test_a_word_that_doubles_its_first_syllable_is_no_stutter(language, call, tmp_path, capsys):
    events = printed(capsys, "hear", recording(tmp_path / "call.wav", (language, call)), "--lang", language)
    assert [event["text"] for event in events if event["kind"] != "noise"] == [call]


def test_each_player_is_judged_in_their_own_language(tmp_path, capsys):
    audio = recording(tmp_path / "game.wav", ("en", "yellow"), ("de", "yellow"), ("pt", "yellow"), ("en", "red"))
    animals = "tiger", "gorilla", "tiger", "gorilla"
    rows = [f"{1.2 + 3 * turn},yellow {animal} blue hat,red+green" for turn, animal in enumerate(animals)]
    (turns := tmp_path / "turns.csv").write_text("\n".join(["time,card,forbidden", *rows]))
    table = "--players", "Tom,Oma,Bia", "--rule", "Oma.lang=de", "--rule", "Bia.lang=pt"
    lines = [line for line in printed(capsys, "judge", audio, "--turns", turns, *table) if "turn" in line]
    assert [(line["heard"], line["verdict"]) for line in lines] == [("yellow", "fair")] * 3 + [("red", "foul")]


def test_the_manuals_words_file_is_all_that_italian_needs(tmp_path, monkeypatch, capsys):
    [words] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "languages.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "parrattle").mkdir()
    (tmp_path / "parrattle" / "words.it.toml").write_text(words, "utf-8")
    monkeypatch.setenv("REFEREE_WORDS", str(tmp_path))
    spoken = read_audio(ROOT / "fixtures" / "audio" / "italian.flac")
    write_audio(tmp_path / "calls.wav", add(hiss(15), spoken, 2, 0.3), format="WAV")
    monkeypatch.delitem(vars(GAME), "languages", raising=False)
    try:
        events = printed(capsys, "hear", tmp_path / "calls.wav", "--lang", "it")
    finally:
        vars(GAME).pop("languages", None)
    assert sure(events) == ["yellow", "purple", "red", "parrot", "parra-green"]
