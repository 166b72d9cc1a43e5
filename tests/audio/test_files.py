import io
import select
import socket

import av
import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.audio.files import Recording, read_audio, write_audio
from referee.core.errors import RefereeError
from referee.core.events import RATE

CODECS = {"mp3": "libmp3lame", "m4a": "aac", "opus": "libopus", "mp4": "aac", "webm": "libopus"}
CODECS |= {"mov": "alac", "mka": "flac", "tta": "tta"}
FORMATS = ["wav", "flac", "ogg", "aiff", "caf", *CODECS]


def beeps(rate, seconds=6, at=(1.0, 4.5)):
    time = np.arange(round(seconds * rate)) / rate
    return (0.5 * np.sin(2 * np.pi * 700 * time) * sum((time >= t) & (time < t + 0.2) for t in at)).astype(np.float32)


def onset(samples):
    return np.argmax(np.abs(samples) > 0.25) / RATE


def save(path, samples, rate, sound=True):
    kind = path.suffix[1:]
    if kind not in CODECS:
        soundfile.write(path, samples, rate)
        return path
    with av.open(path, "w") as container:
        picture = kind == "mp4" and container.add_stream("mpeg4", rate=1, width=16, height=16)
        stream = sound and container.add_stream(CODECS[kind], rate=rate, layout="mono")
        for _ in range(len(samples) // rate if picture else 0):
            container.mux(picture.encode(av.VideoFrame(16, 16, "yuv420p")))
        if picture:
            container.mux(picture.encode())
        if stream:
            frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
            frame.rate, frame.pts = rate, 0
            container.mux(stream.encode(frame) + stream.encode())
    return path


@pytest.mark.every_python
@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_keeps_its_times_from_the_start_and_after_a_seek(tmp_path, kind):
    path = save(tmp_path / f"João 100% Олена.{kind}", beeps(48_000), 48_000)
    assert onset(read_audio(path)) == pytest.approx(1.0, abs=0.004)
    passage = read_audio(path, 4.0, 5.0)
    assert (len(passage), onset(passage)) == (RATE, pytest.approx(0.5, abs=0.008))
    recording = Recording(path, start=4.0)
    assert next(iter(recording)).first == 4 * RATE
    assert recording.duration == pytest.approx(6, abs=0.1)
    assert recording.warnings == []


@pytest.mark.every_python
def test_tags_in_latin_1_do_no_harm(tmp_path):
    with soundfile.SoundFile(path := tmp_path / "a.wav", "w", RATE, 1) as file:
        file.title = "Jo?o"
        file.write(beeps(RATE))
    assert b"Jo?o" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"Jo?o", "João".encode("latin-1")))
    assert onset(read_audio(path)) == pytest.approx(1.0, abs=0.001)


@pytest.mark.parametrize("rate", [8_000, 11_025, 16_000, 44_100, 192_000])
def test_any_rate_gives_the_same_times(tmp_path, rate):
    recording = Recording(save(tmp_path / "a.wav", beeps(rate), rate))
    samples = np.concatenate([block.tracks[0] for block in recording])
    assert (len(samples), onset(samples)) == (6 * RATE, pytest.approx(1.0, abs=0.001))
    assert any("kHz" in str(warning) for warning in recording.warnings) == (rate < RATE)


def test_a_sound_after_forty_minutes_is_timed_as_exactly_as_the_first(tmp_path):
    rate, path = 11_025, tmp_path / "long.flac"
    with soundfile.SoundFile(path, "w", rate, 1) as file:
        for _ in range(40):
            file.write(np.zeros(60 * rate, np.int16))
        file.write(beeps(rate))
    block = next(block for block in Recording(path) if np.abs(block.tracks).max() > 0.25)
    assert block.first / RATE + onset(block.tracks[0]) == pytest.approx(2401.0, abs=0.001)
    assert onset(read_audio(path, 2400, 2402)) == pytest.approx(1.0, abs=0.001)


@pytest.mark.parametrize(
    ("left", "right", "warning"),
    [(1, 1, None), (1, -1, "inverted"), (0, 1, "Channel 1 is silent"), (1, 0, "Channel 2")],
)
def test_stereo_faults_give_the_same_sound_and_are_named(tmp_path, left, right, warning):
    mono = beeps(RATE)
    recording = Recording(save(tmp_path / "a.wav", np.outer(mono, [left, right]), RATE))
    assert np.abs(np.concatenate([block.tracks[0] for block in recording]) - mono).max() < 1e-4
    assert [warning in str(text) for text in recording.warnings] == ([True] if warning else [])


def test_channels_stay_apart_when_each_is_a_player(tmp_path):
    path = save(tmp_path / "a.flac", np.stack([beeps(44_100, at=[t]) for t in (1, 2, 3)], axis=1), 44_100)
    tracks = np.concatenate([block.tracks for block in Recording(path, separate=True)], axis=1)
    assert [onset(track) for track in tracks] == pytest.approx([1, 2, 3], abs=0.001)


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda x: np.where(np.arange(len(x)) == 99, np.nan, x), "NaN"),
        (lambda x: np.where(np.arange(len(x)) == 99, np.inf, x), "infinite"),
        (lambda x: np.clip(9 * x, -1, 1), "clipping"),
        (lambda x: 0 * x, "digital silence"),
    ],
)
def test_spoilt_samples_are_mended_and_named(tmp_path, spoil, warning):
    soundfile.write(tmp_path / "a.wav", spoil(beeps(48_000)), 48_000, "FLOAT")
    recording = Recording(tmp_path / "a.wav")
    assert all(np.isfinite(block.tracks).all() for block in recording)
    assert [warning in str(text) for text in recording.warnings] == [True]


def test_a_file_that_only_touches_full_scale_is_not_called_clipped(tmp_path):
    noise = np.random.default_rng(0).standard_normal(RATE)
    recording = Recording(save(tmp_path / "a.wav", noise / np.abs(noise).max(), RATE))
    assert list(recording) and not recording.warnings


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.write_text("card,time\n" * 99), "not a recording"),
        (lambda path: path.write_text("ffconcat version 1.0\nfile other.wav\n"), "not a recording"),
        (lambda path: path.write_bytes(b"\0\0\0\x14ftypM4A \0\0\0\0isom\0\0\0\0mdat" + bytes(999)), "its index"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), "no sound"),
        (lambda path: soundfile.write(path, np.zeros(9), 100), "limits"),
        (lambda path: save(path.with_suffix(".mp4"), beeps(RATE), RATE, sound=False).rename(path), "no sound track"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, make, cause):
    save(tmp_path / "other.wav", beeps(RATE), RATE)
    make(tmp_path / "bad.wav")
    with pytest.raises(RefereeError, match=rf"bad\.wav: .*{cause}"):
        read_audio(tmp_path / "bad.wav")


@pytest.mark.every_python
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n{}\n#EXT-X-ENDLIST\n"),
        ("list.ffconcat", "ffconcat version 1.0\nfile {}\n"),
    ],
)
def test_a_playlist_opens_no_other_file_and_no_address(tmp_path, name, text):
    save(tmp_path / "other.mp3", beeps(RATE), RATE)
    with socket.create_server(("127.0.0.1", 0)) as server:
        for target in "other.mp3", f"http://127.0.0.1:{server.getsockname()[1]}/other.mp3":
            (tmp_path / name).write_text(text.format(target))
            with pytest.raises(RefereeError, match="not a recording"):
                read_audio(tmp_path / name)
        assert select.select([server], [], [], 0)[0] == []


@pytest.mark.parametrize("kind", ["wav", "flac", "mp3", "m4a"])
def test_a_moment_past_the_end_is_refused(tmp_path, kind):
    with pytest.raises(RefereeError, match="ends before 7 s"):
        read_audio(save(tmp_path / f"a.{kind}", beeps(RATE), RATE), 7, 8)


@pytest.mark.parametrize("kind", ["wav", "flac", "m4a"])
def test_a_file_cut_in_half_is_never_passed_as_whole(tmp_path, kind):
    path = save(tmp_path / f"a.{kind}", np.random.default_rng(0).uniform(-0.1, 0.1, 6 * RATE).astype("f"), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    try:
        recording = Recording(path)
        list(recording)
    except RefereeError as error:
        assert "damaged" in str(error)
    else:
        assert "cut short" in str(recording.flaws["length"])


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    return [save(folder / f"a.{kind}", beeps(48_000, 0.5, [0.1]), 48_000) for kind in FORMATS]


@settings(max_examples=200)
@given(st.integers(0, len(FORMATS) - 1), st.lists(st.tuples(st.integers(-900, 300), st.integers(0, 255)), max_size=4))
def test_a_damaged_file_is_read_or_refused_and_nothing_else(originals, which, damage):
    data, path = bytearray(originals[which].read_bytes()), originals[which].with_stem("damaged")
    for at, value in damage:
        data[at % len(data)] = value
    path.write_bytes(data)
    try:
        assert np.isfinite(read_audio(path, 0, 2)).all()
    except RefereeError as error:
        assert "damaged." in str(error)


def test_what_is_written_reads_back(tmp_path):
    write_audio(tmp_path / "a.flac", beeps(RATE))
    write_audio(memory := io.BytesIO(), beeps(RATE), "WAV")
    assert np.abs(read_audio(tmp_path / "a.flac") - beeps(RATE)).max() < 1e-4
    assert memory.getvalue().startswith(b"RIFF")
