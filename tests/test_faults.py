"""Faults of the disk, the network and the program itself. None gives a foul or loses a ruling that was shown."""

import json
import os
import random
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

import pytest

from benchmarks.bots import bot_for
from referee.core.errors import RefereeError
from referee.core.messages import to_json
from referee.games import games
from referee.store.matches import Matches
from referee.store.progress import Attempt, Progress
from referee.store.settings import Settings, load_settings, save_settings
from referee.ui.cli.main import main

resource = pytest.importorskip("resource", reason="these faults are made with POSIX signals and limits")
ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, "-c", "import sys; from referee.ui.cli.main import main; sys.exit(main())"]


def play(bot, match, steps):
    for step in range(steps):
        match.apply(*bot.step(match, random.Random(step)))
    return to_json(match.view())["turns"]


@pytest.mark.parametrize("game", games())
def test_a_hundred_kills_each_followed_by_a_resume(game):
    command = [sys.executable, "-m", "tests.killer", game, "100"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False)
    lives = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, len(lives)) == (0, 101), result.stderr
    assert all(life["kept"] and not life["fouls"] for life in lives)
    assert len({life["found"] for life in lives}) > 10


@pytest.mark.parametrize("game", games())
def test_a_disk_that_fills_in_the_middle_of_a_line_and_is_cleared(game, home):
    bot, usual = bot_for(game), resource.getrlimit(resource.RLIMIT_FSIZE)
    match = bot.start(0, Matches())
    before = play(bot, match, 12)
    [record] = home.rglob("record.jsonl")
    resource.setrlimit(resource.RLIMIT_FSIZE, (record.stat().st_size + 10, usual[1]))
    try:
        during, warning = play(bot, match, 12), to_json(match.view())["warning"]
        shutil.copytree(home / "matches", home / "then" / "matches")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "not being saved" in warning
    after = play(bot, match, 3)
    assert to_json(match.view())["warning"] is None
    match.close()
    assert 0 < len(before) < len(during) <= len(after)
    for folder, shown in (home / "then", before), (home, after):
        resumed = bot.resume(Matches(folder), match.id)
        resumed.close()
        assert to_json(resumed.view())["turns"] == shown


def test_a_read_only_data_folder_gives_a_warning_and_the_match_goes_on(home):
    bot = bot_for("parrattle")
    match = bot.start(1, Matches())
    shown = play(bot, match, 6)
    match.close()
    # Root writes anywhere, unless it gives that right up.
    humble = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    if humble and (not shutil.which("setpriv") or subprocess.call([*humble, "true"])):
        pytest.skip("root cannot be kept from writing here")
    paths = [home, *home.rglob("*")]
    for path in paths:
        path.chmod(0o500)
    command = [*humble, *PROGRAM, "play", "--resume", "--no-mic", "--announce", "off", "--json", "--manual"]
    try:
        result = subprocess.run(command, input="\nquit\n", capture_output=True, encoding="utf-8", timeout=300)
    finally:
        for path in paths:
            path.chmod(0o700)
    last = json.loads(result.stdout.splitlines()[-1])
    assert (result.returncode, last["phase"], last["turns"]) == (0, "ready", shown)
    assert "not being saved" in result.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a device that is always full")
def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*PROGRAM, "models"], stdout=full, stderr=subprocess.PIPE, text=True, timeout=300)
    [line] = result.stderr.splitlines()
    assert (result.returncode, "Make room" in line) == (2, True)


def test_after_the_first_fetch_the_commands_need_no_network(recogniser, monkeypatch, capsys):
    for name in "socket", "getaddrinfo":
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("the network was used"))
    for command in ["demo"], ["models", "verify", "whisper-base"], ["score", "--cards", "amor", "--lyrics", "loved"]:
        assert main(command) == 0
    assert "Fair." in capsys.readouterr().out


def test_two_copies_share_one_data_folder():
    def copy(name):
        bot, now = bot_for("parrattle"), datetime.now().astimezone()
        match = bot.start(0, Matches())
        for step in range(10):
            match.apply(*bot.step(match, random.Random(step)))
            save_settings(Settings(players=[name]))
            Progress().add(
                Attempt(
                    game="parrattle",
                    player=name,
                    when=now,
                    sitting=now,
                    exercise="",
                    rule="race",
                    position="",
                    right=True,
                )
            )
        return match

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(copy, ["North", "East"])
    with pytest.raises(RefereeError, match="is being played"):
        bot_for("parrattle").resume(Matches(), first.id)
    first.close()
    second.close()
    assert [match.turns for match in Matches().list()] == [len(to_json(first.view())["turns"])] * 2
    assert load_settings().players in (["North"], ["East"])
    assert len(Progress().attempts("North")) == len(Progress().attempts("East")) == 10
