"""Every later release must open the files in samples/ and find the same in them. Add to them, and never change one."""

import json
import re
import shutil
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks.bots import bot_for
from referee.audio.files import read_audio
from referee.catalog.store import is_whole
from referee.core.errors import RefereeError
from referee.core.messages import to_json
from referee.games.parrattle.practice.packs import read_sound
from referee.games.parrattle.practice.shelf import Shelf
from referee.store.clips import Clips
from referee.store.matches import Matches
from referee.store.progress import Progress
from referee.store.settings import Settings, load_settings, save_settings
from referee.store.voices import kept_voice, kept_voices
from referee.store.words import load_words, save_word
from referee.ui.cli.main import main

SAMPLES = Path(__file__).with_name("samples")
FIRST = "20260109-190000-0000"
MATCHES = {
    # The game, the mode, each turn's verdict, each player's cards or points, and whose turn it is.
    FIRST: ("parrattle", "dealt", ["fair"] * 4 + ["foul"] * 2, [3, 8, 4], 1),
    "20260109-190100-0001": ("parrattle", "real", ["fair", "fair", "foul"], [None] * 3, 1),
    "20260109-190200-0002": ("pug-party", "dealt", ["fair"] * 11, [9, 11, 9], 2),
    "20260109-190300-0003": ("pug-party", "real", ["fair", "refused", "fair", "fair"], [9, 9, 12], 0),
    "20260109-190400-0004": ("pablo", "dealt", ["fair", "fair"], [1, 1, 0], 2),
    "20260109-190500-0005": ("pablo", "real", ["fair", "foul"], [9, 0, 0], 2),
    "20260109-190600-0006": ("pablo", "dealt", ["fair"], [0, 1, 0], None),
}
MODEL = SimpleNamespace(edition="0123abcd")


@pytest.fixture(autouse=True)
def samples(home):
    # Without their dates, or the sound would be forgotten as old.
    shutil.copytree(
        SAMPLES, home, copy_function=shutil.copy, ignore=shutil.ignore_patterns("records-*"), dirs_exist_ok=True
    )


@pytest.mark.parametrize("id", MATCHES)
def test_a_match(id):
    summary = Matches().summary(id)
    with closing(bot_for(summary.game).resume(Matches(), id)) as match:
        view = to_json(match.view())
    verdicts = [turn["verdict"] for turn in view["turns"]]
    counts = [player.get("points", player.get("cards")) for player in view["players"]]
    assert (summary.game, summary.mode, verdicts, counts, view["player"]) == MATCHES[id]
    assert (summary.players[:2], summary.turns) == (("Weiß", "João"), len(verdicts))


@pytest.mark.parametrize("labels", [f"matches/{FIRST}/turn-1-at-0.json", "clip-labels-2.json"])
def test_a_rulings_sound(home, labels):
    shutil.copy(SAMPLES / labels, home / "matches" / FIRST / "turn-1-at-0.json")
    clips = Clips(home / "matches" / FIRST)
    path, start = clips.find(1)
    assert (start, read_audio(path).max()) == (0, pytest.approx(0.1, abs=0.001))
    assert [(sound.call, sound.start) for sound in clips.labels(path).sounds] == [("green", 1.2)]


@pytest.mark.parametrize("sample", ["settings.json", "settings-2.json", "settings-3.json"])
def test_settings(home, sample):
    shutil.copy(SAMPLES / sample, home / "settings.json")
    settings = load_settings()
    assert (settings.players[2], settings.rules[1], settings.pace) == ("Олена", "João.stutters=off", 1.5)
    decks = [len(settings.games[game]["deck"]) for game in ("pug-party", "pablo")]
    assert (decks, settings.voice) == ([20, 2], "brief")
    assert settings.games["pablo"]["target"] == 30
    assert settings.games["pablo"]["deck"][1] == {
        "level": "easy",
        "words": {"en": "heart", "pt": "coração"},
        "members": {},
    }


@pytest.mark.parametrize("id", MATCHES)
def test_a_match_is_shown_turn_by_turn(id, capsys):
    assert main(["matches", "--show", id, "--json"]) == 0
    turns = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert [(turn["turn"], turn["verdict"]) for turn in turns] == list(enumerate(MATCHES[id][2], 1))
    assert {turn["player"] for turn in turns} <= set(Matches().summary(id).players)
    assert main(["matches", "--show", id]) == 0
    shown = [line.split(": ")[0].split(None, 1) for line in capsys.readouterr().out.splitlines()]
    assert shown == [[str(turn["turn"]), turn["player"]] for turn in turns]


def test_an_unknown_match_is_refused_in_one_line(capsys):
    assert main(["matches", "--show", "../settings.json"]) == 2
    assert capsys.readouterr().err.startswith("referee: There is no match")


@pytest.mark.parametrize("sample", ["progress.jsonl", "progress-2.jsonl"])
def test_progress(home, sample):
    shutil.copy(SAMPLES / sample, home / "progress.jsonl")
    found = [(one.rule, one.right, one.seconds, one.slow) for one in Progress(game="parrattle").attempts("João")]
    assert found == [("hat-colour", *rest) for rest in [(True, 0.82, False), (False, 1.4, False), (True, 1.9, True)]]


def test_progress_of_version_1_is_whole_after_another_game_is_practised(home):
    old, new = Progress().attempts(), Progress(SAMPLES).attempts()[0].model_copy(update={"game": "pablo"})
    Progress().add(new)
    assert Progress().attempts() == [*old, new]


def test_a_kept_voice():
    [voice] = kept_voices()
    assert (voice.name, voice.words, voice.clucks) == ("João", [(0.6, 0.8)], [(1.0, 0.0)])
    assert kept_voice("JOÃO") == voice


def test_a_households_words():
    assert load_words() == {"parrattle": {"de": {"grün": ["grün", "türkis"]}}}


def test_a_pack():
    pack = Shelf().read("olena-s-voice")
    assert (pack.title, [prompt.due().listed for prompt in pack.prompts]) == ("Олена's voice", [["red"], ["cluck"]])
    assert read_sound(pack.prompts[0].audio).any()


def test_a_models_manifest(home):
    assert is_whole(MODEL, home / "model", thorough=True)


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        (f"matches/{FIRST}/record.jsonl", [lambda home: bot_for("parrattle").resume(Matches(), FIRST)]),
        ("settings.json", [lambda home: load_settings(), lambda home: save_settings(Settings())]),
        (
            "progress.jsonl",
            [
                lambda home: Progress().attempts(),
                lambda home: Progress().add(Progress(SAMPLES).attempts()[0]),
                lambda home: Progress().forget("João"),
            ],
        ),
        ("words.json", [lambda home: load_words(), lambda home: save_word("parrattle", "en", "red", ["pink"])]),
        ("packs/olena-s-voice/pack.toml", [lambda home: Shelf().read("olena-s-voice")]),
        ("model/referee-manifest.json", [lambda home: is_whole(MODEL, home / "model")]),
    ],
)
def test_a_file_from_a_newer_version_is_refused_by_name_and_left_untouched(home, name, uses):
    path = home / name
    path.write_bytes(newer := re.sub(rb'(version"? ?[:=] ?)1', rb"\g<1>99", path.read_bytes(), count=1))
    for use in uses:
        with pytest.raises(RefereeError, match=f"{re.escape(str(path.parent))}.* newer Referee"):
            use(home)
    assert path.read_bytes() == newer


def test_a_newer_match_or_pack_is_named_in_its_list_and_hides_no_other(home, capsys):
    (home / "matches" / FIRST / "record.jsonl").write_text('{"version": 99}\n')
    (home / "packs" / "olena-s-voice" / "pack.toml").write_text("version = 99")
    assert main(["matches", "--json"]) == main(["packs", "--json"]) == 0
    problems = [json.loads(line)["problem"] for line in capsys.readouterr().out.splitlines()]
    assert (len(problems), sum("newer" in (problem or "") for problem in problems)) == (len(MATCHES) + 2, 2)
