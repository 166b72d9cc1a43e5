import os
import socket
import subprocess
import sys

import pytest

from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.errors import RefereeError
from referee.hearing.engines import open_recogniser
from tests.rooms import add, hiss


@pytest.mark.parametrize("from_folder", [False, True])
def test_after_the_first_fetch_it_hears_with_no_network(recogniser, vocabulary, clip, monkeypatch, from_folder):
    for name in "socket", "getaddrinfo":
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("the network was used"))
    folder = store.folder_of(known_models()["whisper-base"]) if from_folder else None
    found = open_recogniser(vocabulary, folder=folder).read(add(hiss(1.2), clip("blue"), 0.2, 0.2))
    assert [one.best for one in found] == [("blue",)]


@pytest.mark.parametrize(
    ("engine", "files", "cause"),
    [
        ("sphinx", [], "no engine called 'sphinx'. Choose whisper or vosk"),
        ("whisper", None, "no such folder"),
        ("whisper", [], "is no model for whisper"),
        ("vosk", ["model.bin"], "is no model for vosk"),
        ("whisper", ["writer.onnx"], "would not load"),
        ("whisper", ["model.safetensors"], "holds no whole config.json"),
    ],
)
def test_a_wrong_engine_or_folder_is_named(vocabulary, tmp_path, monkeypatch, engine, files, cause):
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "model"
    if files is not None:
        folder.mkdir()
    for name in files or []:
        (folder / name).write_bytes(b"\x01")
    with pytest.raises(RefereeError, match=cause):
        open_recogniser(vocabulary, engine, folder)


def test_the_networks_runtime_keeps_no_reports_to_send_home(tmp_path):
    names = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    folders = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    script = "from referee.hearing.gate import Gate; Gate()"
    subprocess.run([sys.executable, "-c", script], env=names | folders, check=True, timeout=120)
    assert not list(tmp_path.iterdir())
