"""The table's sound, when hearing fails or a microphone comes late."""

import argparse
import asyncio
from contextlib import asynccontextmanager

import numpy as np
import pytest

from referee.audio import devices
from referee.audio.microphone import Microphone
from referee.audio.sources import Feed
from referee.console import options
from referee.core.events import RATE, Break, HeardUpTo
from referee.core.messages import to_json
from referee.games import games
from referee.match import ears as ears_module
from referee.match.ears import Ears
from referee.table.preferences import Preferences
from referee.table.sound import Sound
from tests.waiting import until


@asynccontextmanager
async def running(open_ears):
    events = []
    sound = Sound(open_ears, Preferences(games()), events.append)
    task = asyncio.create_task(sound.run())
    try:
        yield sound, events
    finally:
        task.cancel()
        await asyncio.wait([task])


async def soon(condition):
    await asyncio.to_thread(until, condition)


def causes(events):
    return [str(event.cause) for event in events if isinstance(event, Break)]


@pytest.fixture
def broken_listener(monkeypatch):
    monkeypatch.setattr(ears_module.Listener, "feed", lambda *_: 1 / 0)


def test_when_hearing_dies_the_clock_goes_on_and_a_retry_brings_it_back(broken_listener, recogniser, caplog):
    feed = Feed()
    feeds = iter([feed, Feed()])

    async def main():
        async with running(lambda words, emit, _: Ears(next(feeds), recogniser, words, emit)) as (sound, events):
            await soon(lambda: sound.view().ready)
            feed.put(np.ones(RATE))
            end = feed.at(0)
            await soon(lambda: events and isinstance(events[-1], HeardUpTo) and events[-1].time > end + 0.2)
            view = to_json(sound.view())
            assert (view["ready"], view["failed"], causes(events)[-1]) == (False, True, "hearing failed")
            assert "division by zero" in view["deaf"] and "ZeroDivisionError" in caplog.text
            sound.retry()
            await soon(lambda: sound.view().ready)
            assert not sound.view().failed and sound.ears.now() > end

    asyncio.run(main())


def test_hearing_that_dies_frees_the_microphone(broken_listener, portaudio, recogniser, vocabulary):
    portaudio.plug("USB Mic", rate=RATE)
    devices.rescan()
    microphone = Microphone()
    portaudio.deliver(np.full((640, 2), 0.01))
    with Ears(microphone, recogniser, vocabulary, lambda event: None) as ears:
        until(lambda: ears.failure and portaudio.stream.closed)


def test_a_loader_that_fails_unexpectedly_is_shown_and_can_be_tried_again(caplog):
    sources = [Feed()]

    async def main():
        waiting = []
        async with running(lambda words, emit, _: Ears(waiting.pop(), None, words, emit)) as (sound, _):
            await soon(lambda: sound.view().failed)
            assert "pop from empty list" in str(sound.view().deaf) and "IndexError" in caplog.text
            waiting += sources
            sound.retry()
            await soon(lambda: sound.view().ready)

    asyncio.run(main())


@pytest.mark.parametrize("turn_ends", [True, False])
def test_a_first_microphone_is_taken_up_by_itself_and_pauses_only_a_turn_that_does_not_end(
    portaudio, monkeypatch, turn_ends
):
    flags, looks = argparse.Namespace(mic=None, no_mic=False, speaker=None), []
    monkeypatch.setattr(options, "recogniser_from", lambda *_: None)
    monkeypatch.setattr(options, "speaker_from", lambda _: None)
    monkeypatch.setattr(devices, "SOONEST_SCAN", 0.01)
    monkeypatch.setattr("referee.audio.microphone.STALL", 600)
    monkeypatch.setattr("referee.table.sound.LONGEST_TURN", 600 if turn_ends else 0)

    async def main():
        async with running(lambda words, emit, _: options.ears_from(flags, words, emit)) as (sound, events):
            await soon(lambda: not sound.view().loading)
            assert "the referee will find it" in str(sound.view().deaf)
            sound.clocks = [lambda: looks.append(None) or True]
            portaudio.plug("USB Mic", rate=RATE)
            if turn_ends:
                await soon(lambda: len(looks) > 3)
                assert not sound.view().ready
                sound.clocks = []
            await soon(lambda: sound.view().ready and (turn_ends or causes(events)))
            assert str(sound.view().name) == "USB Mic"
            assert causes(events) == ([] if turn_ends else ["the microphone has just come on"])

    asyncio.run(main())
