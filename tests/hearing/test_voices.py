import pytest
import soxr

from referee.core.events import RATE, Heard, Kind
from referee.hearing.prints import word_print
from referee.hearing.seats import Sample, Voice
from referee.hearing.voices import follow_shouts
from tests.rooms import add, hiss

VOICES = ("first", "second")
CLOCK = 100.0
"""Where the passage begins on the audio clock."""


@pytest.fixture
def voices(clip):
    learnt = [Voice() for _ in VOICES]
    for voice, name in zip(learnt, VOICES, strict=True):
        voice.learn(Sample(False, word_print(clip(word, name))[0], -20) for word in ("blue", "yellow", "tiger"))
    return learnt


def race(clip, *starts):
    track = hiss(4)
    for voice, start in zip(VOICES, starts, strict=True):
        add(track, clip("parrattle", voice), start, 0.3)
    return track


def heard(start, end, call="parrattle", overlap=0.0):
    return Heard.of(Kind.CALL if call else Kind.OTHER, call, CLOCK + start, CLOCK + end, CLOCK + end, overlap=overlap)


def follow(track, sounds, voices):
    return follow_shouts(track, CLOCK, CLOCK + 1.0, sounds, "parrattle", voices)


@pytest.mark.parametrize(
    ("starts", "sounds", "seat"),
    [
        ((1.5, 1.9), [heard(1.5, 2.6, overlap=0.8)], 1),
        ((1.9, 1.5), [heard(1.5, 2.6, None, overlap=0.8)], 0),
        ((1.4, 2.6), [heard(1.4, 2.1), heard(2.6, 3.3)], 1),
    ],
)
def test_the_last_voice_is_known_by_its_learnt_prints(clip, voices, starts, sounds, seat):
    found = follow(race(clip, *starts), sounds, voices)
    assert found.seat == seat
    assert found.starts == pytest.approx([CLOCK + start for start in sorted(starts)], abs=0.2)


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("slowed", [1.0, 1.25])
def test_one_shout_is_shown_as_one_and_names_nobody(clip, voices, voice, slowed):
    track, shout = hiss(4), soxr.resample(clip("parrattle", voice), RATE, RATE * slowed)
    add(track, shout, 1.5, 0.3)
    found = follow(track, [heard(1.5, 1.5 + len(shout) / RATE)], voices)
    assert (found.starts, found.seat) == (pytest.approx([CLOCK + 1.5], abs=0.2), None)


def test_talk_after_the_race_is_not_its_last_shout(clip, voices):
    track = race(clip, 1.2, 1.6)
    add(track, clip("your-turn", "first"), 3.0, 0.3)
    found = follow(track, [heard(1.2, 2.3, overlap=0.8), heard(3.0, 3.7, None, overlap=0.5)], voices)
    assert found.seat == 1
    assert found.end < CLOCK + 2.6


def test_no_name_is_given_where_it_would_be_a_guess(clip, voices):
    shouting, sounds = race(clip, 1.5, 1.9), [heard(1.5, 2.6, overlap=0.8)]
    assert follow(shouting, sounds, [voices[0], Voice()]).seat is None
    assert follow(shouting, sounds, [voices[0], voices[0]]).seat is None
    assert follow(hiss(4), [], voices) is None
