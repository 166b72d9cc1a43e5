"""A match's own words, in synthetic voices."""

from pathlib import Path

import numpy as np
import pytest

from referee.audio.files import read_audio
from referee.core.events import RATE, Heard
from referee.games.pablo import GAME
from referee.games.pablo.setup import Setup, umpire_for
from referee.hearing.listener import Listener
from tests.rooms import add, hiss

AUDIO = Path(__file__).parents[2] / "fixtures" / "audio"
NAMES = ["🦜", "Red", "Ben", "Fred", "Sue", "מיה", "x" * 40, "Mary Jane"]


def clip_of(name):
    return read_audio(AUDIO / f"{name}.flac")


def hearing(recogniser, words):
    own = recogniser.knowing(words)

    def hear(samples):
        listener, sound = Listener(own, words), add(hiss(len(samples) / RATE + 1), samples, 0.5, 1.0)
        events = listener.feed(sound) + listener.finish()
        return [event.label for event in events if isinstance(event, Heard) and event.sure and event.label]

    return hear


@pytest.fixture(scope="module")
def hear(recogniser, vocabulary):
    return hearing(recogniser, vocabulary.with_real_cards().for_table(NAMES))


@pytest.mark.parametrize("pause", [0.0, 0.8])
def test_a_command_goes_to_the_seat_that_it_names(hear, pause):
    said = clip_of("pablo/referee-ben-was-slowest")
    assert hear(np.insert(said, round(0.47 * RATE), np.zeros(round(pause * RATE)))) == ["slowest 2"]


@pytest.mark.parametrize(
    ("name", "labels"),
    [("words/first/red", ["red"]), ("words/second/blue", ["blue"]), ("talk/the-referee-is-wrong", [])],
)
def test_odd_names_cost_no_call_and_make_no_command(hear, name, labels):
    assert hear(clip_of(name)) == labels


@pytest.mark.parametrize("delay", [0, 137, 274])
def test_a_name_is_not_drowned_by_the_cards(recogniser, delay):
    hear = hearing(recogniser, umpire_for(Setup(["Anna", "Ben"])).vocabulary(GAME.vocabulary))
    said = np.pad(clip_of("pablo/referee-anna-sings"), (delay, 0))
    assert hear(said + np.random.default_rng(delay).normal(0, 0.002, len(said)).astype(np.float32)) == ["sings 0"]


def test_cards_are_heard_in_a_row_and_not_in_a_sentence(recogniser):
    umpire = umpire_for(Setup(["Anna", "Ben"]))
    hear, deck = hearing(recogniser, umpire.vocabulary(GAME.vocabulary)), [card.word() for card in umpire.opening.cards]
    assert hear(clip_of("pablo/river-moon-and-animal")) == [
        f"card {deck.index(w)}" for w in ("river", "moon", "animal")
    ]
    assert hear(clip_of("plays/talk/i-cant-believe-it")) == []
