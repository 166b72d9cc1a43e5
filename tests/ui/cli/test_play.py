import json
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import numpy as np

from referee.audio.files import write_audio
from referee.core.events import RATE
from referee.games.parrattle.actions import Losers, Swap
from referee.games.parrattle.terminal.keyboard import ParrattleKeyboard
from tests.rooms import add

PROGRAM = [sys.executable, "-c", "import sys; from referee.ui.cli.main import main; sys.exit(main())"]
GAME = ["play", "--players", "North,East", "--seed", "1", "--rule", "cards-each=2", "--rule", "limit=30"]
CALLS = ["green", "yellow", "blue", "green"]
"""East's first call is wrong, and the rest are right."""


def typed(*arguments, lines):
    command = [*PROGRAM, *arguments, "--no-mic", "--pace", "0", "--announce", "off"]
    result = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return " ".join(result.stdout.split())


def test_with_no_microphone_it_says_so_and_takes_typed_calls_and_resumes():
    first = typed(*GAME, lines=CALLS[:2])
    assert "Type each call" in first
    assert "GREEN TIGER" in first
    assert "East takes the pile" in first
    assert "North wins!" in typed("play", "--resume", lines=["", *CALLS[2:]])


def test_questions_are_answered_by_name_number_or_colour():
    entries_for = ParrattleKeyboard().entries_for
    race = SimpleNamespace(phase="race", players=[SimpleNamespace(name=name) for name in ("Dr No", "East")])
    assert entries_for("dr no", race, 0) == [Losers(seats=(0,))]
    assert entries_for("1 east", race, 0) == [Losers(seats=(0, 1))]
    assert entries_for("west", race, 0) == []
    swap = SimpleNamespace(phase="swap", forbidden=["red", "green"], swap_choices=["blue", "purple"])
    assert entries_for("red out, purple in", swap, 0) == [Swap(out="red", into="purple")]


def by_voice(virtual_mic, clip, folder, arguments, sounds):
    """The views of a game in which each card is answered with the next of `sounds`."""
    write_audio(folder / "room.wav", np.random.default_rng(0).normal(0, 0.001, 240 * RATE).astype(np.float32), "WAV")
    for name, sound in [*enumerate(sounds), ("go-on", clip("referee-go-on"))]:
        write_audio(folder / f"{name}.wav", np.pad(np.atleast_2d(sound).T / 2, [(RATE // 2,) * 2, (0, 0)]), "WAV")
    # The players are a loop inside the virtual room: it plays each file that it is named.
    room = (
        'paplay "$0/room.wav" >&2 & tone=$!; timeout 200 "$@" </dev/null & game=$!; exec >&2; '
        'while read -r call; do paplay "$0/$call.wav"; done; kill $tone $game; wait'
    )
    command = [*virtual_mic, "bash", "-c", room, folder, *PROGRAM, *arguments, "--json", "--announce", "sounds"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for view in map(json.loads, game.stdout):
            # A starved machine loses samples, which pauses the game; the table then says to go on.
            name = {"showing": str(len(view["turns"]) % len(sounds)), "paused": "go-on"}.get(view["phase"])
            if name:
                print(name, file=game.stdin, flush=True)
            yield view


def test_a_game_by_voice_through_a_real_microphone(virtual_mic, recogniser, clip, tmp_path):
    with closing(by_voice(virtual_mic, clip, tmp_path, GAME, [clip(call) for call in CALLS])) as views:
        view = next(view for view in views if view["phase"] in ("over", "unsure"))
    assert [turn["heard"] for turn in view["turns"]] == CALLS
    assert (view["winner"], view["turns"][1]["takes_pile"]) == (0, ["East"])


def test_a_device_with_an_input_each_decides_the_race(virtual_mic, recogniser, clip, tmp_path):
    game = ["play", "--players", "North,East", "--seed", "40", "--rule", "limit=10", "--mic-per-player"]
    call, race = np.zeros((2, 2, 2 * RATE), np.float32)
    add(call[0], clip("red"), 0, 0.8)
    add(race[0], clip("parrattle"), 0.4, 0.8)
    add(race[1], clip("parrattle"), 0, 0.8)
    with closing(by_voice(virtual_mic, clip, tmp_path, game, [call, race])) as views:
        last = next(view["last"] for view in views if view["last"] and view["last"]["takes_pile"])
    assert (last["turn"], last["reason"], last["takes_pile"]) == (2, "slowest", ["North"])
