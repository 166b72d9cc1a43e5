import json
import subprocess
import sys

import numpy as np

from referee.audio.files import write_audio
from referee.events import RATE
from referee.match.actions import Losers, Swap
from referee.ui.terminal.keyboard import entries_for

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
    race = {"phase": "race", "players": [{"name": "Dr No"}, {"name": "East"}]}
    assert entries_for("dr no", race, 0) == [Losers(seats=(0,))]
    assert entries_for("1 east", race, 0) == [Losers(seats=(0, 1))]
    assert entries_for("west", race, 0) == []
    swap = {"phase": "swap", "forbidden": ["red", "green"], "swap_choices": ["blue", "purple"]}
    assert entries_for("Red out, purple in", swap, 0) == [Swap(out="red", into="purple")]


def test_a_game_by_voice_through_a_real_microphone(virtual_mic, recogniser, clip, tmp_path):
    write_audio(tmp_path / "room.wav", np.random.default_rng(0).normal(0, 0.001, 240 * RATE).astype(np.float32), "WAV")
    for call in (*CALLS, "referee-go-on"):
        write_audio(tmp_path / f"{call}.wav", np.pad(clip(call) * 0.5, RATE // 2), "WAV")
    # The players are a loop inside the virtual room: it plays each file that it is named.
    room = (
        'paplay "$0/room.wav" >&2 & tone=$!; timeout 200 "$@" </dev/null & game=$!; exec >&2; '
        'while read -r call; do paplay "$0/$call.wav"; done; kill $tone $game; wait'
    )
    command = [*virtual_mic, "bash", "-c", room, tmp_path, *PROGRAM, *GAME, "--json", "--announce", "sounds"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for view in map(json.loads, game.stdout):
            # A starved machine loses samples, which pauses the game; the table then says to go on.
            call = {"showing": CALLS[len(view["turns"]) % len(CALLS)], "paused": "referee-go-on"}.get(view["phase"])
            if call:
                print(call, file=game.stdin, flush=True)
            if view["phase"] in ("over", "unsure"):
                break
    assert [turn["heard"] for turn in view["turns"]] == CALLS
    assert (view["winner"], view["turns"][1]["takes_pile"]) == (0, ["East"])
