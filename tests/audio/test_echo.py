import numpy as np
import pytest
import soxr

from referee.audio.chimes import Cue, chime
from referee.audio.echo import EchoRemover
from referee.audio.ring import Ring
from referee.core.events import RATE
from tests.rooms import add, decibels, echoed, hiss

PLAYED_AT = 2.0
LOOPS = [
    pytest.param(0.03, 0.3, 15, 0.6, id="a laptop in a dry room"),
    pytest.param(0.15, 0.5, 3, 0.2, id="a kitchen"),
    pytest.param(0.45, 0.9, -3, 0.1, id="Bluetooth across a hall"),
]


def cleaned(heard, reference, block=640, hushed_at=None):
    ring, at = Ring(20 * RATE), round(PLAYED_AT * RATE)
    remover, pieces = EchoRemover(ring, 0), []
    for first in range(0, len(heard), block):
        if first <= at < first + block:
            remover.expect(at, reference)
        if hushed_at and first <= hushed_at * RATE < first + block:
            remover.cut(round(hushed_at * RATE))
        ring.write(first, heard[first : first + block])
        pieces.append(remover.feed(heard[first : first + block]))
    result = np.concatenate([*pieces, remover.finish()])
    assert len(result) == len(heard)
    return result, remover


def from_a_small_loudspeaker(sound):
    """With little bass, overdriven, and on a clock of its own."""
    thin = sound - 0.7 * np.roll(sound, 1)
    return soxr.resample(np.tanh(1.5 * thin / np.abs(thin).max()), RATE, RATE * 1.0001)


@pytest.fixture(params=["announcement", "word", *Cue])
def reference(request, clip):
    if request.param == "announcement":
        return np.concatenate([chime(Cue.FOUL), clip("your-turn"), clip("parra-green"), clip("blue")])
    return clip("blue") if request.param == "word" else chime(request.param)


@pytest.mark.parametrize(("delay", "rings", "direct", "peak"), LOOPS)
def test_the_delay_is_measured_and_only_the_rooms_noise_is_left(reference, delay, rings, direct, peak):
    heard = add(hiss(8), echoed(from_a_small_loudspeaker(reference), rings, direct), PLAYED_AT + delay, peak)
    result, remover = cleaned(heard, reference)
    assert remover.delay == pytest.approx(delay, abs=0.005)
    assert decibels(result) < decibels(hiss(8)) + 3
    assert decibels(result[round((PLAYED_AT + delay) * RATE) :][:2000]) > decibels(hiss(8)) - 6


@pytest.mark.parametrize("voice", ["first", "second"], ids=["the very same recording", "another voice"])
@pytest.mark.parametrize(("delay", "rings", "direct", "peak"), LOOPS)
def test_the_same_word_300_ms_after_a_prompt_comes_through(clip, voice, delay, rings, direct, peak):
    prompt = clip("blue")
    answer_at = PLAYED_AT + delay + len(prompt) / RATE + 0.3
    alone = add(hiss(6), echoed(clip("blue", voice), rings, seed=1), answer_at, 0.1)
    result, _ = cleaned(add(alone.copy(), echoed(prompt, rings, direct), PLAYED_AT + delay, peak), prompt)
    assert decibels(result - alone) < decibels(alone) - 18


def test_a_call_during_the_fair_sound_comes_through(clip):
    alone = add(hiss(5), echoed(clip("red"), seed=1), PLAYED_AT + 0.1, 0.1)
    result, _ = cleaned(add(alone.copy(), echoed(chime(Cue.FAIR)), PLAYED_AT + 0.1, 0.1), chime(Cue.FAIR))
    assert decibels(result - alone) < decibels(alone) - 8


def test_with_the_loudspeaker_muted_nothing_is_touched(clip):
    heard = add(hiss(5), clip("red", "second"), PLAYED_AT + 0.1, 0.1)
    result, remover = cleaned(heard, clip("blue"))
    assert remover.delay is None
    assert np.array_equal(result, heard)


def test_what_was_hushed_is_no_longer_expected(clip):
    speech = np.concatenate([clip("parra-green"), clip("gorilla"), clip("your-turn"), clip("blue"), clip("yellow")])
    alone = add(hiss(7), clip("red", "second"), PLAYED_AT + 1.3, 0.03)
    heard = add(alone.copy(), echoed(speech[: RATE // 2], 0.3), PLAYED_AT + 0.1, 0.5)
    result, _ = cleaned(heard, speech, hushed_at=PLAYED_AT + 0.5)
    assert decibels(result - alone) < decibels(alone) - 15


def test_a_dead_microphone_still_gives_zeros(clip):
    assert not cleaned(np.zeros(5 * RATE, np.float32), clip("blue"))[0].any()


def test_a_stream_that_ends_before_a_sound_could_come_back_is_untouched():
    ring, heard = Ring(10 * RATE), hiss(1)
    ring.write(0, heard)
    remover = EchoRemover(ring, 0)
    released = remover.feed(heard)
    remover.expect(round(1.5 * RATE), hiss(0.5, 0.1))
    assert np.array_equal(np.concatenate([released, remover.finish()]), heard)
