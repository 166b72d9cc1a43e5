"""The whole of hearing, with the real networks, on synthetic voices that training never heard."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.audio.files import read_audio
from referee.core.events import RATE, CardSound, Heard, HeardUpTo, Kind, Silence
from referee.core.paths import data_folder
from referee.games.parrattle.rules.cards import CALLS, CLUCK
from referee.hearing.listener import Listener
from tests.rooms import hiss

VOICES = ("first", "second")
COLOURS = ("blue", "yellow", "green", "purple", "red")
JUDGED = (Kind.CALL, Kind.CLUCK, Kind.FILLER, Kind.STUTTER, Kind.SWAP, Kind.COMMAND)


def track(*parts):
    """Clips, and seconds of quiet."""
    return np.concatenate([np.zeros(round(p * RATE), np.float32) if np.isscalar(p) else p for p in parts])


def in_room(dry, ring=0.35, noise=0.002):
    rng = np.random.default_rng(7)
    t = np.arange(round(ring * RATE)) / RATE
    echo = rng.standard_normal(len(t)) * 10 ** (-3 * t / ring) * (t > 0.004)
    echo *= 0.5 / np.linalg.norm(echo)
    echo[0] = 1
    size = len(dry) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo, size), size)[: len(dry)]
    return (wet + noise * np.convolve(rng.standard_normal(len(dry)), np.full(4, 0.5), "same")).astype(np.float32)


def heard(events):
    return [event for event in events if isinstance(event, Heard)]


def sure(events):
    return [(event.kind, event.label) for event in heard(events) if event.sure and event.kind in JUDGED]


@pytest.fixture(scope="module")
def listen(recogniser, vocabulary):
    def listen(samples, block=4000, **options):
        listener = Listener(recogniser, vocabulary, **options)
        blocks = (samples[at : at + block] for at in range(0, len(samples), block))
        return [event for part in blocks for event in listener.feed(part)] + listener.finish()

    return listen


@pytest.fixture(scope="module")
def hear(listen):
    """The parts are spoken in a room, from 0.6 s on."""
    return lambda *parts: listen(in_room(track(0.6, *parts, 1.2)))


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("call", [call for call in CALLS if call != CLUCK])
def test_each_call_is_heard_once_and_placed(hear, clip, call, voice):
    word = clip(call, voice)
    events = hear(word)
    [event] = [event for event in heard(events) if event.kind is not Kind.NOISE]
    assert (event.kind, event.label) == (Kind.CALL, call)
    assert event.sure or call == "parrot", 'only "parrot" has near neighbours among the calls'
    assert event.start == pytest.approx(0.6, abs=0.08)
    assert event.end < event.decided < 0.6 + len(word) / RATE + 0.4


@pytest.mark.parametrize("colour", COLOURS)
def test_a_swap_is_no_call(hear, clip, colour):
    assert sure(hear(clip(f"{colour}-out"))) == [(Kind.SWAP, colour)]


@pytest.mark.parametrize("command", ["undo", "pause", "go on", "replay", "fair", "foul", "next"])
def test_commands(hear, clip, command):
    assert sure(hear(clip(f"referee-{command.replace(' ', '-')}"))) == [(Kind.COMMAND, command)]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("word", ["bread", "glue", "queen", "hello", "carrot", "pirate", "your-turn"])
def test_a_near_miss_is_no_sure_call(hear, clip, word, voice):
    events = hear(clip(word, voice))
    assert heard(events)
    assert sure(events) == []


@pytest.mark.parametrize("path", sorted((data_folder("fixtures") / "audio" / "talk").glob("*")), ids=lambda p: p.stem)
def test_table_talk_is_no_likely_call_even_with_game_words_in_it(hear, path):
    events = hear(read_audio(path))
    spoken = [event for event in heard(events) if event.kind is not Kind.NOISE]
    assert spoken and all(event.kind is Kind.OTHER or event.readings[0].chance < 0.5 for event in spoken)
    assert sure(events) == []


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("words", [["parra"], ["red", 0.05, "parra"], ["parrot", 0.15, "red"], ["parra", 1.2, "red"]])
def test_what_only_resembles_a_parra_call(hear, clip, words, voice):
    events = hear(*(clip(word, voice) if isinstance(word, str) else word for word in words))
    assert heard(events)
    assert (Kind.CALL, "parra-red") not in sure(events)


@pytest.mark.parametrize("voice", VOICES)
def test_parra_left_hanging_is_a_stall_or_a_doubtful_parrot(hear, clip, voice):
    [event] = heard(hear(clip("parra", voice)))
    assert (event.label, event.stalled, event.sure) in [("parra", True, False), ("parrot", False, False)]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("gap", [0.25, 0.55])
def test_a_parra_call_with_a_pause_is_one_call(hear, clip, gap, voice):
    assert sure(hear(clip("parra", voice), gap, clip("red", voice))) == [(Kind.CALL, "parra-red")]


def test_two_calls_close_together_are_each_heard_once(hear, clip):
    assert sure(hear(clip("blue"), 0.3, clip("green", "second"))) == [(Kind.CALL, "blue"), (Kind.CALL, "green")]


def test_the_first_word_of_a_correction_comes_first(hear, clip):
    events = hear(clip("blue"), 0.1, clip("no"), 0.1, clip("red"))
    assert sure(events) == [(Kind.CALL, "blue"), (Kind.CALL, "red")]


def test_a_very_short_call_is_heard_once_wherever_the_blocks_fall(listen, clip):
    red = clip("red")
    # Every other 10 ms is left out, cross-faded, which halves the length and keeps the pitch.
    short = np.zeros(len(red) // 2 + 320, np.float32)
    for at in range(0, len(red) - 320, 320):
        short[at // 2 : at // 2 + 320] += red[at : at + 320] * np.hanning(320)
    for lead in (0.66, 0.675, 0.69):
        events = listen(in_room(track(lead, short, 1)))
        assert [event.label for event in heard(events) if event.kind is not Kind.NOISE] == ["red"]


@pytest.mark.parametrize("voice", VOICES)
def test_a_stutter_comes_before_its_call(hear, clip, voice):
    word = clip("green", voice)
    start = word[: RATE // 6] * np.minimum(1, np.linspace(6, 0, RATE // 6))
    assert sure(hear(start, 0.16, word)) == [(Kind.STUTTER, None), (Kind.CALL, "green")]


def test_one_scrap_is_enough_for_a_stutter(hear, clip):
    assert sure(hear(clip("b-blue"))) == [(Kind.STUTTER, None), (Kind.CALL, "blue")]


def test_a_far_fainter_click_after_a_cluck_is_no_second_cluck(listen, clip):
    cluck = clip("cluck")
    for level, clucks in ((1, 2), (0.05, 1)):
        events = heard(listen(in_room(track(0.6, cluck, 0.2, level * cluck, 1), ring=0.05, noise=1e-4)))
        assert [event.kind for event in events].count(Kind.CLUCK) == clucks


@pytest.mark.parametrize("other", ["carrot", "hello", "pirate"])
def test_a_word_over_a_call_is_never_one_clear_voice(hear, clip, other):
    over = track(clip(other, "second"), 1)
    over[RATE // 5 :][: len(clip("yellow"))] += clip("yellow")
    spoken = [event for event in heard(hear(over)) if event.kind is not Kind.NOISE]
    assert spoken
    assert all(not event.sure or event.overlap > 0.05 for event in spoken)


@pytest.mark.parametrize("voice", VOICES)
def test_a_filler_before_a_call(hear, clip, voice):
    events = heard(hear(clip("um", voice), 0.25, clip("red", voice)))
    assert [(event.kind, event.label) for event in events] == [(Kind.FILLER, None), (Kind.CALL, "red")]


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("click", ["cluck", "tsk"])
def test_a_cluck_with_its_echo_is_one_cluck_and_no_word(listen, clip, click, voice):
    events = heard(listen(in_room(track(0.6, clip(click, voice), 1), ring=0.6)))
    [event] = [event for event in events if event.kind is not Kind.NOISE or not event.sure]
    assert (event.kind, event.sure) == (Kind.CLUCK, True)
    assert event.start == pytest.approx(0.6, abs=0.03)


def test_steady_hiss_holds_no_card(listen):
    assert not [event for event in listen(hiss(6)) if isinstance(event, CardSound)]


def test_a_click_is_no_sure_cluck_in_a_game_that_has_none(recogniser, vocabulary, clip):
    listener = Listener(recogniser, replace(vocabulary, clucks=False))
    assert sure(listener.feed(in_room(track(0.6, clip("cluck"), 1)))) == []


def test_two_clucks_are_two(hear, clip):
    assert sure(hear(clip("cluck"), 0.2, clip("cluck"))) == [(Kind.CLUCK, "cluck")] * 2


@pytest.mark.parametrize("voice", VOICES)
def test_a_card_and_then_a_call(hear, clip, voice):
    events = hear(clip("card", voice), 0.3, clip("green", voice))
    assert sure(events) == [(Kind.CALL, "green")]
    assert len([event for event in events if isinstance(event, CardSound)]) == 1


def test_a_call_with_no_quiet_around_it(listen, clip):
    assert sure(listen(clip("yellow"))) == [(Kind.CALL, "yellow")]


@pytest.mark.parametrize("gain", [0.02, 30])
def test_a_faint_or_a_clipped_call(listen, clip, gain):
    assert sure(listen(np.clip(in_room(track(0.6, clip("tiger"), 1)) * gain, -1, 1))) == [(Kind.CALL, "tiger")]


def test_zeros_between_sounds_are_ordinary_silence_and_are_reported(listen, clip):
    events = listen(track(1, clip("blue"), 1, clip("purple"), 1))
    assert sure(events) == [(Kind.CALL, "blue"), (Kind.CALL, "purple")]
    assert next(event for event in events if isinstance(event, Silence)).start == 0


@pytest.mark.parametrize("seconds", [0, 0.01, 3])
def test_nothing_is_heard_in_an_empty_room(listen, seconds):
    events = listen(in_room(track(4))[: round(seconds * RATE)])
    assert all(isinstance(event, HeardUpTo) for event in events)
    assert events[-1].time == seconds


@pytest.fixture(scope="module")
def busy(clip):
    names = ("card", "um", "parra-blue", "cluck", "b-blue", "your-turn")
    return in_room(track(*(part for name in names for part in (0.35, clip(name))), 0.6))


@settings(max_examples=5)
@given(block=st.integers(100, 40_000))
def test_events_do_not_depend_on_the_block_size(listen, busy, block):
    assert listen(busy, block) == listen(busy)


def test_a_recording_cut_off_at_the_decision_gives_the_same_event(listen, busy):
    for event in heard(listen(busy)):
        assert event in listen(busy[: round(event.decided * RATE)])


def test_constant_talk_keeps_the_clock_running_and_the_events_in_order(listen, clip):
    talk = [read_audio(path) for path in sorted((data_folder("fixtures") / "audio" / "talk").glob("*"))]
    events = listen(in_room(track(0.5, *talk, 0.4, clip("purple"), 1)), start=100.0, channel=2)
    mark = 100.0
    for event in events:
        if isinstance(event, HeardUpTo):
            assert 0 <= event.time - mark < 3
            mark = event.time
        elif isinstance(event, Heard):
            assert mark <= event.start <= event.end <= event.decided
            assert event.channel == 2
    assert [event.start for event in heard(events)] == sorted(event.start for event in heard(events))
    assert sure(events) == [(Kind.CALL, "purple")]


def test_a_call_after_forty_minutes_is_timed_as_exactly_as_the_first(recogniser, vocabulary, clip):
    listener, quiet = Listener(recogniser, vocabulary), in_room(track(60))
    minute = in_room(track(2, clip("green"), 60))[: 60 * RATE]
    first, last = heard(event for part in (minute, *[quiet] * 39, minute) for event in listener.feed(part))
    assert (first.label, last.label) == ("green", "green")
    assert last.start - 2400 == pytest.approx(first.start, abs=0.01)
