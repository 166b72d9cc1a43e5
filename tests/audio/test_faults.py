"""Faults of the microphone and the computer in the middle of a turn, from the driver's callback to the ruling."""

import pytest

from referee.audio import devices, microphone
from referee.audio.microphone import Microphone
from referee.core.actions import GoOn
from referee.core.events import RATE, CardShown
from referee.core.messages import to_json
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.rules.game import due
from referee.games.parrattle.setup import Setup
from referee.match.ears import Ears
from referee.match.match import start_match
from tests.rooms import add, hiss

BLOCK = 640


class Table:
    """A script is a generator, which the ears run as their source. So every step waits for the one before."""

    def __init__(self, portaudio, clip):
        portaudio.plug("USB Mic", rate=RATE, inputs=1)
        devices.rescan()
        self.portaudio, self.clip, self.mic = portaudio, clip, Microphone()
        self.items, self.match = iter(self.mic), start_match(umpire_for(Setup(["North", "East"], seed=1)))

    def take(self, blocks):
        for _ in range(blocks):
            yield next(self.items)

    def sound(self, samples, backlog=False, **how):
        blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK, 1)
        for block in blocks:
            self.portaudio.deliver(block, **how)
            yield from self.take(not backlog)
        yield from self.take(len(blocks) * backlog)

    def card(self):
        self.match.apply(GoOn(), TurnCard(), CardShown(self.mic.at(self.portaudio.now)))

    def call(self, then=1.0, **how):
        right = self.clip(min(due(self.match.state.game).calls))
        yield from self.sound(add(hiss(1.5 + then), right, 0.8, 0.3), **how)

    def run(self, script, recogniser, vocabulary):
        class Source:
            trouble = None

            def __iter__(_):
                return script

            def close(_):
                pass

        with Ears(Source(), recogniser, vocabulary, self.match.apply):
            pass
        return to_json(self.match.view())["turns"]


def unplugged(table):
    table.portaudio.plugged.clear()
    for _ in range(100):
        yield from table.take(1)
        table.portaudio.now += 0.04
    table.portaudio.plug("USB Mic", rate=RATE, inputs=1)
    table.portaudio.on_open = lambda: table.portaudio.deliver(hiss(0.04)[:, None])
    yield from table.take(1)


def asleep(table):
    table.portaudio.now += 600
    table.portaudio.wall += 600
    table.portaudio.deliver(hiss(0.04)[:, None])
    table.portaudio.on_open = lambda: table.portaudio.deliver(hiss(0.04)[:, None])
    yield from table.take(3)


def overflowing(table):
    table.portaudio.now += 4
    yield from table.sound(hiss(0.04), overflow=True)


def far_behind(table):
    table.portaudio.deliver(hiss(0.04)[:, None])
    table.portaudio.now += microphone.BACKLOG + 1
    table.portaudio.on_open = lambda: table.portaudio.deliver(hiss(0.04)[:, None])
    yield from table.take(3)


@pytest.mark.parametrize("fault", [unplugged, asleep, overflowing, far_behind])
def test_a_fault_in_a_turn_pauses_it_and_the_card_is_called_afresh(portaudio, clip, recogniser, vocabulary, fault):
    table, seen = Table(portaudio, clip), []

    def script():
        yield from table.sound(hiss(0.4))
        table.card()
        yield from table.call()
        table.card()
        yield from table.sound(hiss(1))
        seen.append(to_json(table.match.view()))
        yield from fault(table)
        yield from table.sound(hiss(3.2))
        seen.append(to_json(table.match.view()))
        table.card()
        yield from table.call()

    first, second = table.run(script(), recogniser, vocabulary)
    assert [(view["phase"], view["turns"]) for view in seen] == [("listening", [first]), ("paused", [first])]
    assert (first["verdict"], second["verdict"]) == ("fair", "fair")
    assert second["latency"] == pytest.approx(first["latency"], abs=0.1)


def test_a_starved_computer_gives_the_same_ruling_later(portaudio, clip, recogniser, vocabulary):
    table = Table(portaudio, clip)

    def script():
        yield from table.sound(hiss(0.4))
        for backlog in False, True:
            table.card()
            yield from table.call(then=8 if backlog else 1, backlog=backlog)

    first, second = table.run(script(), recogniser, vocabulary)
    assert (first["verdict"], second["verdict"]) == ("fair", "fair")
    assert second["latency"] == pytest.approx(first["latency"], abs=0.1)
