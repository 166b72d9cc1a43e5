import json

import numpy as np
import pytest

from referee.audio.files import write_audio
from referee.core.events import RATE
from referee.ui.cli.main import main
from tests.songs import StandIn, tone


def score(capsys, *arguments):
    assert main(["score", *map(str, arguments), "--json"]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out), printed.err


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    engines = []
    reader = StandIn("meu bem amado", language="pt")
    monkeypatch.setattr("referee.hearing.songs.open_song_reader", lambda engine, *_: engines.append(engine) or reader)
    return engines


def test_typed_lyrics_are_scored_without_a_model(capsys, opened):
    cards = "dream:easy, lua:medium,sol,animal:wild"
    line, _ = score(capsys, "--cards", cards, "--lyrics", "My cat dreamt of the moon", "--token")
    assert (line["points"], line["points_if_unsure_met"], opened) == (24, 24, [])
    assert [(card["card"], card["met"], card["word"], card["start"]) for card in line["cards"]] == [
        ("dream", "yes", "dreamt", None),
        ("lua", "yes", "moon", None),
        ("sol", "no", None, None),
        ("animal", "yes", "cat", None),
    ]


def test_an_unsure_card_counts_only_in_the_second_figure(capsys):
    line, _ = score(capsys, "--cards", "amor,dragão:hard", "--lyrics", "I love a dragon", "--lang", "en")
    assert (line["points"], line["points_if_unsure_met"]) == (1, 4)


@pytest.mark.parametrize(
    ("language", "cards", "lyrics"),
    [
        ("de", "Herz,moon", "Herzen im Mondschein"),
        ("fr-CA", "coeur,amor", "Mon cœur t'aime"),
        ("Deutsch", "Gift", "Gift"),
    ],
)
def test_german_and_french_lyrics_are_scored(capsys, language, cards, lyrics):
    line, _ = score(capsys, "--cards", cards, "--lyrics", lyrics, "--lang", language)
    assert {card["met"] for card in line["cards"]} == {"yes"}


def test_a_cards_word_that_english_has_too_is_german_in_a_german_song(capsys):
    line, _ = score(capsys, "--cards", "Boot:easy,Hut:easy", "--lyrics", "Wir fahren mit den Booten über den See")
    assert [card["met"] for card in line["cards"]] == ["yes", "no"]


def test_a_recording_is_heard_to_its_end_however_long_its_rests(tmp_path, capsys, opened):
    write_audio(tmp_path / "a.flac", np.concatenate([tone(3.5), np.zeros(5 * RATE), tone(3)]))
    line, _ = score(capsys, tmp_path / "a.flac", "--cards", "amor,love", "--engine", "vosk")
    assert (line["points"], opened) == (2, ["vosk"])
    assert [card["start"] for card in line["cards"]] == pytest.approx([3, 10], abs=0.5)


def test_digital_silence_meets_no_card_and_is_warned_of(tmp_path, capsys):
    write_audio(tmp_path / "a.flac", np.zeros(3 * RATE))
    line, errors = score(capsys, tmp_path / "a.flac", "--cards", "amor")
    assert (line["cards"][0]["met"], "digital silence" in errors) == ("no", True)


def test_a_person_is_shown_the_sum(capsys):
    assert main(["score", "--cards", "amor,river", "--lyrics", "rios de amor", "--token"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "Points: (1 + 2) × 2 token = 6"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "amor"], "either a recording or --lyrics"),
        (["a.flac", "--cards", "amor", "--lyrics", "x"], "not both"),
        (["missing.flac", "--cards", "amor"], "missing.flac: there is no such file"),
        (["--cards", ",", "--lyrics", "x"], "names 0 cards"),
        (["--cards", "amor," * 201, "--lyrics", "x"], "names 201 cards"),
        (["--cards", "dragon", "--lyrics", "x"], "like dragon:easy"),
        (["--cards", "dragon:tough", "--lyrics", "x"], "is no level"),
        (["--cards", ":easy", "--lyrics", "x"], "is no word"),
        (["--cards", "amor", "--lyrics", "la " * 7000], "over 20000 characters"),
        (["--cards", "amor", "--lyrics", "x", "--lang", "it"], "en, pt, de or fr"),
    ],
)
def test_bad_input_is_refused_in_one_line_before_any_model_is_fetched(capsys, opened, arguments, cause):
    assert main(["score", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n"), cause in printed.err, opened) == ("", 1, True, [])
