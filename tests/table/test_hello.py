import asyncio
import json

import pytest

from referee.core.events import Voiceprint
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.hearing.listener import Listener
from referee.match.match import start_match
from referee.match.voices import Voices
from referee.store.matches import Matches
from referee.table.hello import Hello, HelloView, VoiceView
from referee.ui.cli.main import main
from tests.rooms import add, hiss


@pytest.fixture(scope="module")
def greeting(recogniser, vocabulary, clip):
    track = hiss(9, 0.0005)
    for at, name in enumerate(["blue", "green", "red", "yellow", "cluck", "cluck", "cluck"], 1):
        add(track, clip(name), 1.1 * at, 0.2)
    listener = Listener(recogniser, vocabulary)
    return listener.feed(track) + listener.finish()


def greeted(greeting, name="João"):
    hello = Hello(Voices())
    hello.start(name)
    for event in greeting:
        hello.on_event(event)
    return hello


def listed(hello, *players):
    return asyncio.run(hello.voices([*players]))


def test_a_hello_asks_for_words_and_then_clucks_and_ends_by_itself(greeting):
    hello, views = Hello(Voices()), []
    hello.start("Mia")
    for event in greeting:
        hello.on_event(event)
        views += [] if hello.view() in views else [hello.view()]
    counts = [(4, 3), (3, 3), (2, 3), (1, 3), (0, 3), (0, 2), (0, 1)]
    assert views == [*(HelloView("Mia", *count) for count in counts), None]


def test_a_voice_stays_in_memory_unless_it_is_kept(greeting, home):
    hello = greeted(greeting)
    assert listed(hello, "JOÃO", "Mia") == [VoiceView("JOÃO", True, False), VoiceView("Mia", False, False)]
    assert not list(home.rglob("*.json")) and not Voices().of("João").known


def test_a_kept_voice_is_there_next_time_and_can_be_deleted(greeting, home):
    asyncio.run(greeted(greeting).keep("João"))
    later = Hello(Voices())
    assert listed(later) == [VoiceView("João", True, True)]
    asyncio.run(later.forget("João"))
    assert listed(later, "João") == [VoiceView("João", False, False)]
    assert not list(home.rglob("*.json"))


def test_the_command_lists_and_deletes_kept_voices(greeting, capsys):
    asyncio.run(greeted(greeting).keep("João"))
    assert main(["voices", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"player": "João", "words": 4, "clucks": 3}
    assert main(["voices", "--delete", "joão"]) == 0
    assert "No voice is kept" in capsys.readouterr().out
    assert main(["voices", "--delete", "joão"]) == 2


def test_prints_from_another_network_are_not_used(greeting, monkeypatch):
    asyncio.run(greeted(greeting).keep("João"))
    monkeypatch.setattr("referee.match.voices.edition", lambda: "another")
    assert not Voices().of("João").known


def test_no_print_gets_into_a_match_record(greeting, home):
    match = start_match(umpire_for(Setup(("North", "East"), "real", forbidden=("purple", "red"))), Matches())
    match.apply(match.umpire.parse_action({"type": "start-round"}), *greeting)
    match.close()
    record = next(home.rglob("record.jsonl")).read_text()
    prints = [event.timbre for event in greeting if isinstance(event, Voiceprint)]
    assert match.state.turns and prints and "timbre" not in record
    assert not any(str(timbre[0])[:9] in record for timbre in prints)
