"""Spoils good input at random. Every parser must take it or refuse it with a `RefereeError`, and nothing else.

The run is seeded and short. FUZZ=50 makes it fifty times as long.
"""

import asyncio
import inspect
import io
import json
import os
import random
import time
import zipfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest
from fastapi.websockets import WebSocketState

from benchmarks.bots import PLAYERS, bot_for
from referee.audio.sources import Silent
from referee.core.errors import RefereeError
from referee.core.messages import to_json
from referee.games import games
from referee.games.pablo import deck as pablo_deck
from referee.games.pablo.finding import find_cards
from referee.games.parrattle import GAME
from referee.games.parrattle.judge import judge
from referee.games.parrattle.practice.packs import open_pack, parse_call
from referee.games.parrattle.rules.cards import parse_card, parse_pawns
from referee.games.parrattle.turn_list import read_turns
from referee.games.parrattle.typed import typed_sounds
from referee.games.pug_party import deck as pug_deck
from referee.games.pug_party import setup as pug_setup
from referee.games.pug_party.judge import judge_list
from referee.games.pug_party.rules.cards import parse_play
from referee.games.pug_party.typed import read_play
from referee.match.ears import Ears
from referee.match.match import Match, read_match
from referee.practice.report import report
from referee.store.matches import Matches
from referee.store.progress import Progress, as_csv
from referee.store.settings import load_settings
from referee.store.sheets import parse_seconds
from referee.ui.web.parts import open_table

LONGER = int(os.environ.get("FUZZ", 1))
STORED = Path(__file__).parent / "store" / "samples"
SCRAPS = [*",;\t\n\r\"'\\/:.+-=#[]{}()| \0²½٣ßİ\u0301\ufeff😀", "..", "0", "-1", "1e999", "nan", "9" * 30, "9" * 5000]
VALUES = [
    None,
    True,
    0,
    1,
    -1,
    2,
    99,
    0.5,
    -1e300,
    1e300,
    10**30,
    "",
    "x",
    "²",
    "../x",
    [],
    [0],
    [[]],
    ["x"],
    {},
    {"x": 1},
]


def spoilt(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        piece = rng.choice([rng.choice(SCRAPS), rng.choice(SCRAPS), text[other : other + rng.randint(1, 30)], ""])
        text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 5]) :]
    return text


def spoilt_bytes(content, rng):
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        content[rng.randrange(len(content))] = rng.choice([0, 1, 255, rng.randrange(256)])
    return bytes(content[: rng.choice([None, None, None, rng.randrange(len(content))])])


def spoilt_value(value, rng):
    """The same JSON but for one thing, at any depth."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.15:
            del value[key]
        else:
            value[key] = spoilt_value(value[key], rng)
        return value
    return spoilt(value, rng) if isinstance(value, str) and rng.random() < 0.5 else rng.choice(VALUES)


def spoilt_lines(content, rng):
    lines = content.decode().splitlines()
    at = rng.choice([0, rng.randrange(len(lines)), rng.randrange(len(lines))])
    how = rng.random()
    if how < 0.1:
        return spoilt_bytes(content, rng)
    lines[at] = rng.choice(lines) if how < 0.2 else json.dumps(spoilt_value(json.loads(lines[at]), rng))
    return "\n".join([*lines, ""]).encode()


@contextmanager
def taken_or_refused(given):
    try:
        with suppress(RefereeError):
            yield
    except Exception as error:
        error.add_note(f"The input was {given!r:.3000}")
        raise


def rounds(count):
    return map(random.Random, range(count * LONGER))


def sung(text):
    return find_cards([pablo_deck.read_card("amor:easy", []), pablo_deck.read_card("dog:wild", [])], text, None)


TEXTS = [
    (parse_card, "Green parrot, yellow hat (bubble)"),
    (parse_pawns, "red+green"),
    (parse_call, "parra-blue"),
    (parse_seconds, "00:01:23,5 s"),
    (lambda text: typed_sounds(text, 0), "um, pa-parra red, no. blue out"),
    (lambda text: GAME.seat(PLAYERS, text.split("&")), "João.limit=2,5 s&cards-each=5"),
    (read_play, "no, 2 x sevens"),
    (parse_play, "7 7"),
    (lambda text: pablo_deck.read_card(text, []), "dragão:hard"),
    (sung, "I've loved the lo-o-ove, meu amor"),
]


@pytest.mark.parametrize(("parse", "good"), TEXTS, ids=range(len(TEXTS)))
def test_words(parse, good):
    parse(good)
    for rng in rounds(100):
        with taken_or_refused(text := spoilt(good, rng)):
            parse(text)


def pack(path):
    with open_pack(path) as opened:
        return [prompt.due() for prompt in opened.prompts]


TURNS = """card,forbidden,time,said,after,slowest,round,player
blue parrot red hat,red+green,1:23.5,um blue,0.5,,1,Weiß
red parrot blue hat bubble,,90,parrattle,,João+Weiß,1,
colour card,,95,"parra-blue, red out",1,,2,João
"""
PROMPTS = (
    "card,forbidden,other,previous,audio\nred parrot red hat bubble,red+blue,colour card,parra-red,./prompts.csv\n"
)
FILES = [
    ("turns.csv", TURNS, lambda path: judge(read_turns(path, PLAYERS, False), GAME.seat(PLAYERS))),
    (
        "plays.csv",
        'said\ntwo sevens\n"no, 7"\nMegaPug\n3\npick up\n',
        lambda path: judge_list(Match(pug_setup.umpire_for(pug_setup.Setup(PLAYERS))), path),
    ),
    ("deck.csv", "card,count\n7,12\nPoop,4\nMegaPug,4\n", pug_deck.read_deck),
    (
        "words.csv",
        'level,en,pt,members\nwild,fruit,fruta,"fig; uva"\n' + "easy,love,amor\n" * 20,
        pablo_deck.read_deck,
    ),
    ("prompts.csv", PROMPTS, pack),
    ("pack.toml", 'version = 1\ntitle = "Mine"\n', lambda path: pack(path.parent)),
]


@pytest.mark.parametrize(("name", "good", "read"), FILES, ids=[name for name, _, _ in FILES])
def test_files_that_people_type(tmp_path, name, good, read):
    (tmp_path / "prompts.csv").write_text(PROMPTS)
    (path := tmp_path / name).write_text(good, encoding="utf-8")
    read(path)
    for rng in rounds(15 if name == "words.csv" else 80):
        content = spoilt(good, rng).encode(rng.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")
        path.write_bytes(content)
        with taken_or_refused(content):
            read(path)


def test_zips(tmp_path):
    with zipfile.ZipFile(good := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ("mine/prompts.csv", PROMPTS), ("mine/voices/é/blue.flac", ""):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    for rng in rounds(150):
        (tmp_path / "pack.zip").write_bytes(content := spoilt_bytes(good.getvalue(), rng))
        with taken_or_refused(content):
            pack(tmp_path / "pack.zip")


def test_settings_and_progress(home):
    syllabus = games()["parrattle"].syllabus
    settings = json.dumps(json.loads((STORED / "settings.json").read_bytes())).encode()
    for rng in rounds(60):
        (home / "settings.json").write_bytes(content := spoilt_lines(settings, rng))
        with taken_or_refused(content):
            load_settings()
        (home / "progress.jsonl").write_bytes(content := spoilt_lines((STORED / "progress.jsonl").read_bytes(), rng))
        with taken_or_refused(content):
            json.dumps(to_json(report(attempts := Progress().attempts(), syllabus)), allow_nan=False)
            as_csv(attempts, syllabus.columns)


@pytest.mark.parametrize("game", games())
def test_match_records(home, game):
    bot, matches = bot_for(game), Matches()
    with closing(bot.start(0, matches)) as match:
        for step in range(14):
            match.apply(*bot.step(match, random.Random(step)))
    [path] = home.rglob("record.jsonl")
    good = path.read_bytes()
    for rng in rounds(40):
        path.write_bytes(content := spoilt_lines(good, rng))
        with taken_or_refused(set(content.splitlines()) - set(good.splitlines())):
            [summary] = matches.list()
            json.dumps([to_json(summary), ", ".join(summary.players), summary.started[:10], summary.turns + 1])
            with closing(bot.resume(matches, match.id)) as resumed:
                json.dumps(to_json([resumed.view(), resumed.history()]), allow_nan=False)


@pytest.mark.parametrize("record", sorted(STORED.glob("matches/*/record.jsonl")), ids=lambda path: path.parent.name)
def test_match_records_of_version_1(home, record):
    (path := home / "matches" / "old" / "record.jsonl").parent.mkdir(parents=True)
    for rng in rounds(25):
        path.write_bytes(content := spoilt_lines(record.read_bytes(), rng))
        with taken_or_refused(set(content.splitlines()) - set(record.read_bytes().splitlines())):
            json.dumps(to_json([Matches().list(), read_match(Matches(), "old", games()).history()]))


MOVES = ["sing", "done", "lay 3", "lay lua:hard", "back 0", "token played", "throw 0 not-sung 0", "audience 1 2"]
MOVES += ["draw 0", "fill", "recover 1 2 3", "7 7", "pick up", "blind"]


@pytest.mark.parametrize("game", ["pug-party", "pablo"])
def test_plays_from_phones(game):
    bot = bot_for(game)
    match = bot.start(0, None)
    for rng in rounds(300):
        if not (entries := bot.step(match, rng)):
            match = bot.start(rng.getrandbits(8), None)
        text = spoilt(rng.choice(MOVES), rng)[:400] if rng.random() < 0.7 else rng.choice(MOVES)
        move = {"type": "move", "play": text, "seat": rng.randrange(4)}
        with taken_or_refused(text):
            match.apply(*entries if rng.random() < 0.3 else [match.umpire.parse_action(move)])
            json.dumps(to_json([match.view(), match.umpire.seat_view(match.state, 0)]), allow_nan=False)


STEPS = [
    *(
        {"type": kind}
        for kind in ("undo", "pause", "go-on", "go-on", "next", "next", "turn", "start-round", "end-round")
    ),
    *({"type": kind, "seat": 1} for kind in ("player", "won")),
    *({"type": kind, "play": play} for kind in ("move", "correct") for play in ("7 7", "pick up")),
    *({"type": "move", "play": play, "seat": 0} for play in MOVES[:6]),
    {"type": "decide", "fair": False, "turn": 1},
    {"type": "swap", "out": "red", "into": "blue"},
    {"type": "losers", "seats": [0, 1]},
    {"type": "pawns", "colours": ["red", "blue"]},
    {"type": "recount", "deck": 0, "seats": [[1, 3, 3]] * 3},
    {"type": "computer", "seat": 1, "on": True},
    {"type": "raced", "shown": 0, "up_to": 9, "sounds": []},
    {"type": "song-heard", "began": 0, "span": [0, 1], "cards": [[{"met": True}], [], []]},
]
ARGUMENTS = {
    "step": STEPS,
    "changes": [{"rules": ["limit=5", "João.stutters=off"]}, {"pace": 1}, {"keep_sound": False}],
    "mode": ["dealt", "real"],
    "target": [30, "hasty"],
    "text": ["blue", "parrattle", "um red"],
    "name": ["next", "fair", "foul", "skip", "pause", "red out", "João"],
    **dict.fromkeys(["card", "other"], ["red parrot red hat bubble", "colour card"]),  # noqa: RUF024
    **dict.fromkeys(["id", "pack"], ["starter"]),  # noqa: RUF024
    **{"players": [list(PLAYERS)], "forbidden": [["red", "green"]], "previous": ["blue"], "player": ["João"]},
    **{"rule": ["parra", "poop"], "language": ["pt"], "level": ["easy"], "game": [*games()], "title": ["Mine"]},
    **{"moment": ["1:23"], "content": ["Y2FyZAo3Cg=="], "limit": [10], "opponents": [1]},
    **{"stage": [None], "old": ["João"], "new": ["Jo"], "colour": ["rose"], "choice": ["next", "pause", "fair"]},
}
"""By name. Anything else is a small number."""


class Page:
    """The page's end of the socket. After each message, every view must still be JSON."""

    def __init__(self, hub, rng):
        self.hub, self.rng, self.left, self.sent = hub, rng, 60, None
        # Phones are not switched on, which would open a port, and the program is not told to quit.
        self.actions = {
            f"{part.name}.{name}": list(inspect.signature(getattr(part, name)).parameters)
            for part in hub.parts.values()
            for name in dir(type(part))
            if hasattr(getattr(type(part), name), "is_action") and part.name not in ("phones", "program")
        }
        self.opening = [rng.choice([name for name in self.actions if name.endswith((".start", ".enter"))])]

    async def accept(self):
        self.application_state = WebSocketState.CONNECTED

    async def close(self, *_):
        pass

    async def send_json(self, message):
        json.dumps(message, allow_nan=False).encode()

    async def receive(self):
        await self.send_json(to_json([part.view() for part in self.hub.parts.values()]))
        rng, self.left = self.rng, self.left - 1
        call = self.opening.pop() if self.opening else rng.choice([*self.actions, *["play.act"] * 30])
        usual = ARGUMENTS | {"at": [time.monotonic()]}
        arguments = {name: rng.choice(usual.get(name, [0, 1])) for name in self.actions[call]}
        if self.left < 59 and rng.random() < 0.5:
            arguments = spoilt_value(arguments, rng)
        self.sent = json.dumps({"id": 1, "call": call, "with": arguments if isinstance(arguments, dict) else {}})
        return {"type": "websocket.receive" if self.left else "websocket.disconnect", "text": self.sent}


def test_messages_from_the_page(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")

    async def visit(rng):
        hub = open_table(lambda vocabulary, emit, progress: Ears(Silent(), None, vocabulary, emit), seed=0)
        page, running = Page(hub, rng), asyncio.create_task(hub.run())
        try:
            await hub.serve(page)
            assert [record for record in caplog.records if record.levelname == "ERROR"] == []
        finally:
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running

    for number, rng in enumerate(rounds(6)):
        monkeypatch.setenv("REFEREE_HOME", str(tmp_path / str(number)))
        asyncio.run(visit(rng))
