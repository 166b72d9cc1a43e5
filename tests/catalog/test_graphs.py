"""ONNX Runtime 1.23 is the last for Intel Macs. Valgrind's processor has AVX2 and no VNNI, as theirs do."""

import json
import platform
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import onnx
import pytest

from referee.bootstrap import find_uv
from referee.catalog import graphs, store
from referee.catalog.models import TOKENIZER, Model
from referee.core.errors import RefereeError
from referee.core.paths import data_folder
from referee.hearing.engines import _folder
from referee.hearing.network import Network
from referee.hearing.tokens import Tokens
from tests.catalog.toy_whisper import weights

ROWS = np.linspace(-1, 1, 3 * 64, dtype=np.float32).reshape(3, 64)
RUN = """
import json, sys, numpy, onnxruntime
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
options.add_session_config_entry("session.x64quantprecision", "1")
print(json.dumps(onnxruntime.__version__), flush=True)
rows = numpy.linspace(-1, 1, 3 * 64, dtype="float32").reshape(3, 64)
for path in sys.argv[1:]:
    session = onnxruntime.InferenceSession(path, options)
    ours = session.get_inputs()[0].name == "rows"
    print(json.dumps(session.run(None, {"rows": rows})[0].tolist() if ours else "loaded"), flush=True)
"""


def small_graph(path, zero_points=True):
    """Without zero points, it is as release 0.1.0 made it."""
    graph, matrices = graphs._Graph({}, 1), np.random.default_rng(0).normal(size=(2, 64, 64)).astype(np.float32)
    graph.product(graph.product(graph.input("rows"), matrices[0]), matrices[1], "out")
    graph.save(["out"], path)
    if not zero_points:
        model = onnx.load(path)
        for node in model.graph.node:
            del node.input[3:]
        onnx.save(model, path)
    return path


@pytest.fixture
def intel_mac(tmp_path):
    if platform.machine() != "x86_64" or not shutil.which("valgrind"):
        pytest.skip("an Intel Mac's processor is played by valgrind, on x86-64")
    if sys.version_info >= (3, 14):
        pytest.skip("ONNX Runtime 1.23 has no wheel for this Python")
    uv, python = find_uv(), tmp_path / "venv" / "bin" / "python"
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, "onnxruntime==1.23.2"], check=True)
    command = ["valgrind", "--quiet", "--tool=none", python, "-c", RUN]
    return lambda *paths: subprocess.run([*command, *paths], cwd=tmp_path, capture_output=True, text=True, timeout=600)


def test_an_intel_mac_runs_new_and_shipped_graphs_and_aborts_only_without_zero_points(intel_mac, tmp_path):
    new, old = small_graph(tmp_path / "new.onnx"), small_graph(tmp_path / "old.onnx", zero_points=False)
    shipped = sorted(data_folder("models").glob("*.onnx"))
    result = intel_mac(new, *shipped, old)
    version, from_new, *others = map(json.loads, result.stdout.splitlines())
    assert version == "1.23.2"
    np.testing.assert_allclose(from_new, Network(new)(rows=ROWS)[0], atol=1e-3)
    assert others == ["loaded"] * len(shipped) and shipped
    # The last graph shows that this run would notice the fault.
    assert result.returncode == -signal.SIGABRT


OLD = Model("toy", "MIT", "graphs", ())


@pytest.fixture
def old_folder(tmp_path, monkeypatch):
    """A small Whisper, stored as release 0.1.0 stored it."""
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    (folder := store.folder_of(OLD)).mkdir(parents=True)
    with zipfile.ZipFile(Path(__file__).with_name("toy-whisper-0.1.0.zip")) as stored:
        stored.extractall(folder)
    store._write_manifest(OLD, folder)
    return folder


def assert_as_if_new(folder, scratch):
    graphs.write_graphs(weights(), scratch)
    assert sorted(path.name for path in folder.glob("*.onnx")) == sorted(path.name for path in scratch.glob("*.onnx"))
    for path in scratch.glob("*.onnx"):
        new, upgraded = (onnx.load(one).graph for one in (path, folder / path.name))
        assert new.node == upgraded.node
        for pair in zip(new.initializer, upgraded.initializer, strict=True):
            np.testing.assert_allclose(*map(onnx.numpy_helper.to_array, pair), rtol=1e-6)


def test_a_stored_model_from_the_first_release_is_upgraded_where_it_is_with_no_download(old_folder, tmp_path):
    assert store.ensure(OLD) == old_folder
    assert store.is_whole(OLD, thorough=True) and (old_folder / TOKENIZER).exists()
    assert_as_if_new(old_folder, tmp_path)
    assert Tokens(old_folder).spell("red") == [258]
    assert [folder for folder in old_folder.parent.iterdir() if folder.is_dir()] == [old_folder]


def test_a_named_folder_from_the_first_release_is_upgraded_into_the_store_and_left_alone(
    old_folder, tmp_path, monkeypatch
):
    stick = old_folder.rename(tmp_path / "stick")
    monkeypatch.setattr("referee.hearing.engines.known_models", lambda: {"whisper-base": OLD})
    assert_as_if_new(_folder("whisper", stick, None), tmp_path)
    assert store.is_whole(OLD, stick, thorough=True) and (stick / "decoder.onnx").exists()


def test_an_upgrade_that_fails_is_reported_and_loses_nothing(old_folder, monkeypatch):
    def fail(*_):
        raise RefereeError("models-stopped")

    monkeypatch.setattr(store, "_convert", fail)
    with pytest.raises(RefereeError):
        store.ensure(OLD)
    assert store.is_whole(OLD, thorough=True)
    assert {path.parent for path in old_folder.parent.rglob("*.onnx")} == {old_folder}
