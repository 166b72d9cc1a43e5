import numpy as np
import pytest
import soxr

from referee.core.events import RATE
from referee.core.window import Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.race import rule_race
from referee.games.parrattle.shouts import hear_shouts
from tests.rooms import add, hiss


@pytest.fixture
def microphones(clip):
    """Each player's `(start, word)` sounds, after a card at 1 s. A microphone hears the others 10 dB down."""

    def record(*players):
        own = np.zeros((len(players), 5 * RATE), np.float32)
        for seat, sounds in enumerate(players):
            for start, word in sounds:
                voice = soxr.resample(clip(word, ("first", "second")[seat % 2]), RATE * (1 + 0.03 * seat), RATE)
                add(own[seat], voice, start, 0.2)
        return own + 0.316 * (own.sum(axis=0) - own) + [hiss(5, seed=seat) for seat in range(len(players))]

    return record


@pytest.fixture
def losers(recogniser, vocabulary):
    def rule(tracks):
        players = "ABCDEF"[: len(tracks)]
        sounds = hear_shouts(tracks.astype(np.float32), 0.0, recogniser, vocabulary)
        return rule_race(Window(1.0, sounds=tuple(sounds)), GAME.players(players), 5.0).losers

    return rule


def shouts(*starts):
    return [[(start, "parrattle")] if start else [] for start in starts]


@pytest.mark.parametrize(
    ("players", "seats"),
    [
        pytest.param(shouts(1.6, 1.5, 1.85, 1.7, 1.55), (2,), id="five at once"),
        pytest.param(shouts(1.9, 1.5, 1.9), (0, 2), id="a tie"),
        pytest.param(shouts(1.6, None, 1.9), (1,), id="a silent player's microphone hears only the others"),
        pytest.param(shouts(1.6, None), (1,), id="which is no copy of the only other one"),
        pytest.param([[(1.3, "um"), (2.5, "parrattle")], *shouts(1.9)], (0,), id="a filler only costs time"),
    ],
)
def test_the_slowest_is_named_through_the_bleed(microphones, losers, players, seats):
    assert losers(microphones(*players)) == seats


def test_a_dead_or_a_copied_microphone_punishes_nobody(microphones, losers):
    tracks = microphones(*shouts(1.5, 1.9))
    assert losers(tracks * [[1], [0]]) == losers(tracks[[0, 0]]) == ()
