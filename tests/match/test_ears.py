import queue
import time

import numpy as np
import pytest
import soundfile
import soxr

from referee.audio.chimes import Cue, chime
from referee.audio.files import Recording
from referee.audio.microphone import STOPPED
from referee.audio.sources import NO_MICROPHONE, Feed, Silent
from referee.core.events import RATE, Break, Heard, HeardUpTo, Kind, Playback
from referee.match.ears import Ears, hear
from tests.rooms import Recorder, add, echoed, hiss
from tests.waiting import until


def speech(events):
    heard = [event for event in events if isinstance(event, Heard) and event.kind != Kind.NOISE]
    return [(event.label, pytest.approx(event.start, abs=0.08)) for event in heard]


@pytest.fixture
def live(recogniser, vocabulary):
    """Runs a script against ears on a feed, and gives the events once all is heard."""

    def run(script, start=0.0):
        events, feed = [], Feed(start)
        with Ears(feed, recogniser, vocabulary, events.append, Recorder()) as ears:
            script(feed, ears)
        return events

    return run


@pytest.fixture
def two_calls(clip):
    return add(add(hiss(4), clip("blue"), 1, 0.3), clip("gorilla"), 2.5, 0.3)


def test_a_file_and_a_live_stream_give_the_same_events(live, two_calls, recogniser, vocabulary, tmp_path):
    soundfile.write(tmp_path / "a.wav", two_calls, RATE, "FLOAT")
    from_file = [event for event in hear(Recording(tmp_path / "a.wav"), recogniser, vocabulary) if type(event) is Heard]
    assert speech(from_file) == [("blue", 1), ("gorilla", 2.5)]
    assert [event for event in live(lambda feed, _: feed.put(two_calls)) if type(event) is Heard] == from_file


@pytest.mark.parametrize(
    ("rate", "shape"),
    [
        pytest.param(44_100, lambda x: np.outer(x, [1, -1]), id="an inverted channel"),
        pytest.param(48_000, lambda x: np.outer(x, [0, 1]), id="a silent channel"),
        pytest.param(8_000, lambda x: x, id="a headset"),
        pytest.param(RATE, lambda x: np.clip(6 * x, -1, 1), id="clipping"),
        pytest.param(48_000, lambda x: np.where(np.arange(len(x)) == 55_000, np.nan, x), id="a NaN"),
    ],
)
def test_a_flawed_recording_gives_the_same_calls_and_a_warning(
    two_calls, recogniser, vocabulary, tmp_path, rate, shape
):
    soundfile.write(tmp_path / "a.wav", shape(soxr.resample(two_calls, RATE, rate)), rate, "FLOAT")
    recording = Recording(tmp_path / "a.wav")
    heard = speech(hear(recording, recogniser, vocabulary))
    assert ("blue", 1) in heard and ("gorilla", 2.5) in heard
    assert {text for text, _ in heard} <= {"blue", "gorilla", None}
    assert len(recording.warnings) == 1


def test_each_players_microphone_is_heard_apart(clip, recogniser, vocabulary, tmp_path):
    tracks = [add(hiss(3), clip("red"), 1.2, 0.3), add(hiss(3), clip("tiger"), 1, 0.3)]
    soundfile.write(tmp_path / "a.wav", np.transpose(tracks), RATE)
    events = hear(Recording(tmp_path / "a.wav", separate=True), recogniser, vocabulary)
    assert {(event.channel, event.label) for event in events if type(event) is Heard} == {(0, "red"), (1, "tiger")}


def test_a_break_loses_the_call_that_it_cuts_and_hearing_goes_on(live, two_calls):
    def script(feed, ears):
        feed.put(two_calls[: round(1.2 * RATE)])
        feed.interrupt(STOPPED)
        feed.put(two_calls[round(1.8 * RATE) :])

    events = live(script, start=100)
    assert Break(101.2, STOPPED) in events
    assert speech(events) == [("gorilla", 101.9)]


def test_times_are_right_when_a_microphone_comes_back_after_zeros(live, two_calls):
    def script(feed, ears):
        feed.put(np.zeros(RATE))
        feed.set_clock(1.5)
        feed.put(two_calls)

    assert speech(live(script)) == [("blue", 2.5), ("gorilla", 4)]


def played_and_heard(live, sound, heard):
    """`sound` is played 2 s into what the microphone gets."""

    def script(feed, ears):
        feed.put(heard[: 2 * RATE])
        while ears.received < 2:
            time.sleep(0.005)
        ears.play(sound)
        feed.put(heard[2 * RATE :])

    return live(script)


@pytest.mark.parametrize(("delay", "rings"), [(0.05, 0.4), (0.4, 0.8)])
def test_the_announcer_is_not_heard_though_the_room_echoes_it(live, clip, delay, rings):
    sound = np.concatenate([chime(Cue.FOUL), clip("your-turn"), np.zeros(RATE // 3, np.float32), clip("blue")])
    heard = add(hiss(7), echoed(sound, rings), 2 + delay, 0.5)
    assert "blue" in dict(speech(live(lambda feed, _: feed.put(heard))))
    events = played_and_heard(live, sound, heard)
    assert [event for event in events if isinstance(event, Heard)] == []
    assert [event.start for event in events if isinstance(event, Playback)] == [2]
    assert events[-1] == HeardUpTo(7)


@pytest.mark.parametrize(("delay", "rings"), [(0.05, 0.4), (0.4, 0.8)])
def test_a_player_who_repeats_a_prompt_after_300_ms_is_heard_once_and_in_time(live, clip, delay, rings):
    prompt = clip("green")
    answer = 2 + delay + len(prompt) / RATE + 0.3
    heard = add(hiss(6), echoed(prompt, rings), 2 + delay, 0.5)
    add(heard, echoed(clip("green", "second"), rings, seed=1), answer, 0.15)
    assert speech(played_and_heard(live, prompt, heard)) == [("green", answer)]


def test_recent_sound_and_its_level_can_be_had(vocabulary):
    feed, sound = Feed(50), hiss(2, 0.01)
    with Ears(feed, None, vocabulary, lambda event: None) as ears:
        assert (ears.level, ears.recent(0, 1).any()) == (0, False)
        feed.put(sound)
    assert np.array_equal(ears.recent(49, 51), np.pad(sound[:RATE], (RATE, 0)))
    assert ears.level == pytest.approx(0.5, abs=0.05)


def test_with_no_microphone_only_time_passes_from_where_it_is_told(vocabulary):
    events = queue.Queue()
    ears = Ears(Silent(), None, vocabulary, events.put)
    ears.start(at=30)
    marks = [events.get(timeout=60) for _ in range(3)]
    ears.close()
    assert marks == [HeardUpTo(30.04), HeardUpTo(30.08), HeardUpTo(30.12)]
    assert (ears.deaf, ears.now() >= 30.12) == (NO_MICROPHONE, True)


def test_an_engine_that_fails_breaks_the_stream_and_says_so(two_calls, vocabulary):
    class Broken:
        def read(self, passage):
            raise MemoryError("out of memory")

    events, feed = [], Feed()
    with Ears(feed, Broken(), vocabulary, events.append) as ears:
        feed.put(two_calls)
    assert [str(event.cause) for event in events if isinstance(event, Break)] == ["hearing failed"]
    assert "out of memory" in str(ears.deaf)


def test_the_words_change_in_mid_stream_with_no_break(live, clip, vocabulary):
    def script(feed, ears):
        feed.put(add(hiss(3), clip("referee-undo"), 1, 0.3))
        until(lambda: ears.received > 2.9)
        ears.listen_for(vocabulary.for_table(["Anna", "🦜"], "umpire"))
        feed.put(add(add(hiss(4), clip("referee-undo"), 0.5, 0.3), clip("blue"), 2.5, 0.3))

    events = live(script)
    assert [label for label, _ in speech(events) if label] == ["undo", "blue"]
    assert not any(isinstance(event, Break) for event in events)
