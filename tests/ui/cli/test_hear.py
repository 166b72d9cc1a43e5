import json

import numpy as np
import pytest

from referee.audio.files import write_audio
from referee.core.events import RATE
from referee.ui.cli.main import main


@pytest.fixture
def samples(clip):
    track = np.pad(clip("parra-red") * 0.5, (RATE // 2, RATE * 2))
    return track + np.random.default_rng(0).normal(0, 0.001, len(track)).astype(np.float32)


def hear(capsys, *files):
    status, printed = main(["hear", *map(str, files), "--json"]), capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_a_file_that_cannot_be_read_does_not_stop_the_others(tmp_path, samples, capsys):
    write_audio(tmp_path / "a.flac", samples)
    (tmp_path / "empty.wav").touch()
    status, [line], errors = hear(capsys, tmp_path / "missing.wav", tmp_path / "a.flac", tmp_path / "empty.wav")
    assert (status, errors.count("\n")) == (2, 2)
    assert (line["file"], line["kind"], line["text"]) == (str(tmp_path / "a.flac"), "call", "parra-red")
    assert line["start"] == pytest.approx(0.5, abs=0.08)


def test_the_file_cut_off_where_it_was_decided_gives_the_same_event(tmp_path, samples, capsys):
    write_audio(tmp_path / "a.flac", samples)
    _, [whole], _ = hear(capsys, tmp_path / "a.flac")
    write_audio(tmp_path / "a.flac", samples[: round(whole["decided"] * RATE)])
    assert hear(capsys, tmp_path / "a.flac")[1] == [whole]
