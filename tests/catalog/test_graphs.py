"""ONNX Runtime 1.23 is the last for Intel Macs. Valgrind's processor has AVX2 and no VNNI, as theirs do."""

import json
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

from referee.bootstrap import find_uv
from referee.catalog import graphs, store
from referee.catalog.models import TOKENIZER, Model
from referee.catalog.upgrade import with_zero_points
from referee.core.errors import RefereeError
from referee.core.paths import data_folder
from referee.hearing import encoder
from referee.hearing.network import Network
from referee.hearing.tokens import Tokens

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
    graph.save("out", path)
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


def test_an_intel_mac_runs_new_mended_and_shipped_graphs_and_aborts_only_without_zero_points(intel_mac, tmp_path):
    new, old = small_graph(tmp_path / "new.onnx"), small_graph(tmp_path / "old.onnx", zero_points=False)
    (mended := tmp_path / "mended.onnx").write_bytes(with_zero_points(old))
    shipped = sorted(data_folder("models").glob("*.onnx"))
    result = intel_mac(new, mended, *shipped, old)
    version, from_new, from_mended, *others = map(json.loads, result.stdout.splitlines())
    assert version == "1.23.2"
    assert from_new == from_mended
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
    small_graph(folder / "encoder.onnx", zero_points=False)
    # In Whisper's tokens, each byte is written as one of these letters.
    letters = map(chr, [*range(33, 127), *range(161, 173), *range(174, 324)])
    tokens = [*letters, "Ġr", "ed", "Ġred", "<|endoftext|>"]
    (folder / "tokens.json").write_text(json.dumps({token: id for id, token in enumerate(tokens)}))
    store._write_manifest(OLD, folder)
    return folder


def inputs_of_products(graph):
    return [len(node.input) for node in graph.graph.node if node.op_type == "DynamicQuantizeMatMul"]


def test_a_stored_model_from_the_first_release_is_upgraded_where_it_is_with_no_download(old_folder, tmp_path):
    assert store.ensure(OLD) == old_folder
    assert store.is_whole(OLD, thorough=True) and (old_folder / TOKENIZER).exists()
    assert inputs_of_products(onnx.load(old_folder / "encoder.onnx")) == [4, 4]
    answers = (Network(path)(rows=ROWS)[0] for path in (old_folder / "encoder.onnx", small_graph(tmp_path / "new")))
    assert np.array_equal(*answers)
    assert Tokens(old_folder).spell("red") == [258]
    assert [folder for folder in old_folder.parent.iterdir() if folder.is_dir()] == [old_folder]


def test_a_copy_from_the_first_release_is_upgraded_as_it_is_installed_and_is_itself_left_alone(old_folder, tmp_path):
    stick = old_folder.rename(tmp_path / "stick")
    assert inputs_of_products(onnx.load(store.ensure(OLD, source=stick) / "encoder.onnx")) == [4, 4]
    assert inputs_of_products(onnx.load(stick / "encoder.onnx")) == [3, 3]


def test_an_upgrade_that_fails_leaves_the_model_usable(old_folder, monkeypatch):
    def fail(*_):
        raise RefereeError("models-stopped")

    monkeypatch.setattr(store, "_convert", fail)
    assert store.ensure(OLD) == old_folder and store.is_whole(OLD, thorough=True)
    assert Tokens(old_folder).spell("red") == [258]
    assert list(old_folder.parent.rglob("*.onnx")) == [old_folder / "encoder.onnx"]


def test_an_old_folder_that_is_used_where_it_lies_is_mended_in_memory_for_an_old_runtime(old_folder, monkeypatch):
    monkeypatch.setattr(encoder, "Network", lambda model: model)
    monkeypatch.setattr("onnxruntime.__version__", "1.23.2")
    assert inputs_of_products(onnx.load_from_string(encoder._graph(old_folder / "encoder.onnx"))) == [4, 4]
    monkeypatch.setattr("onnxruntime.__version__", "1.32.0")
    assert isinstance(encoder._graph(old_folder / "encoder.onnx"), Path)
