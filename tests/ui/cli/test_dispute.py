import json

import av
import numpy as np
import pytest

from referee.audio.files import Recording, write_audio
from referee.core.events import RATE
from referee.ui.cli.main import main
from tests.rooms import add, hiss


@pytest.fixture
def dispute(capsys):
    """Gives the JSON lines, or the one line of a refusal."""

    def run(*arguments):
        status, printed = main(["dispute", *map(str, arguments), "--json"]), capsys.readouterr()
        if status:
            assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
            return printed.err
        return [json.loads(line) for line in printed.out.splitlines()]

    return run


@pytest.fixture
def track(clip):
    return add(add(hiss(10), clip("blue"), 1, 0.3), clip("tiger"), 5.4, 0.3)


@pytest.fixture
def memo(tmp_path, track):
    write_audio(tmp_path / "memo.flac", track)
    return tmp_path / "memo.flac"


def write_video(path, samples=None):
    with av.open(path, "w") as video:
        picture = video.add_stream("mpeg4", rate=1, width=16, height=16)
        sound = None if samples is None else video.add_stream("aac", rate=RATE, layout="mono")
        for _ in range(10):
            video.mux(picture.encode(av.VideoFrame.from_ndarray(np.zeros((16, 16, 3), np.uint8))))
        video.mux(picture.encode())
        if sound:
            frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
            frame.rate, frame.pts = RATE, 0
            video.mux([*sound.encode(frame), *sound.encode()])
    return path


def test_a_gap_is_timed_and_ruled_against_the_limit(dispute, memo, tmp_path, track):
    [late] = dispute(memo, "--from", "2")
    assert (late["from"], late["heard"], late["verdict"]) == (2, "tiger", "foul")
    assert late["gap"] == pytest.approx(3.4, abs=0.08) == late["to"] - 2
    assert 0 < late["error"] <= 0.15
    assert dispute(memo, "--from", "0:02,0", "--limit", "4")[0]["verdict"] == "fair"
    [filmed] = dispute(write_video(tmp_path / "film.mp4", track), "--from", "2")
    assert filmed["gap"] == pytest.approx(late["gap"], abs=0.03)


def test_with_no_call_it_is_a_foul_only_once_the_limit_has_passed(dispute, memo):
    [none] = dispute(memo, "--from", "6.5")
    assert (none["to"], none["gap"], none["error"], none["verdict"]) == (None, None, None, "foul")
    assert dispute(memo, "--from", "8")[0]["verdict"] == "unsure"


def test_with_no_moment_every_gap_is_listed(dispute, memo, capsys):
    [gap] = dispute(memo)
    assert (gap["to"], gap["verdict"]) == (pytest.approx(5.4, abs=0.08), None)
    assert main(["dispute", str(memo)]) == 0
    assert " s ± 0." in capsys.readouterr().out


def test_a_long_file_is_read_only_around_the_moment(dispute, tmp_path, track, monkeypatch):
    quiet = np.zeros(300 * RATE, np.float32)
    write_audio(tmp_path / "long.wav", np.concatenate([quiet, track, quiet]), "WAV")
    decoded, whole = [], Recording._decoded
    monkeypatch.setattr(
        Recording, "_decoded", lambda *args: (decoded.append(len(run[1])) or run for run in whole(*args))
    )
    assert dispute(tmp_path / "long.wav", "--from", "5:02")[0]["gap"] == pytest.approx(3.4, abs=0.08)
    assert 0 < sum(decoded) < 12 * RATE


def test_bad_input_is_refused_by_its_cause(dispute, memo, tmp_path):
    (tmp_path / "broken.m4a").write_bytes(b"no recording" * 100)
    assert "broken.m4a: it is damaged" in dispute(tmp_path / "broken.m4a", "--from", "1")
    assert "no sound track" in dispute(write_video(tmp_path / "mute.mp4"), "--from", "1")
    assert all(f"before {moment} s" in dispute(memo, "--from", moment) for moment in (11, 500))
    assert all("--from" in dispute(memo, f"--from={moment}") for moment in ("soon", "-1", "nan"))
    assert all("--limit" in dispute(memo, "--from", "1", "--limit", limit) for limit in ("0", "9999"))
