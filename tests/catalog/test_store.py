import errno
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, file_download

from referee.catalog import download, store
from referee.catalog.models import Model, ModelFile, known_models
from referee.core.errors import RefereeError

WEIGHTS = bytes(range(256)) * 2000
REVISION = "a" * 40


class Mirror(BaseHTTPRequestHandler):
    """Serves one file as Hugging Face does, and commits the next of its `faults` on each request for it."""

    def do_HEAD(self):
        self.server.headers.append(self.headers)
        self.send_response(self.server.status)
        for header in ("X-Repo-Commit", REVISION), ("ETag", '"1"'), ("Content-Length", len(self.server.body)):
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        fault = self.server.faults.pop(0) if self.server.faults else None
        start = 0 if fault == "no ranges" else int(self.headers.get("Range", "=0-").split("=")[1][:-1])
        self.server.requests.append((self.path, start))
        body = self.server.body[start:]
        self.send_response(404 if fault == "missing" else 206 if start else 200)
        body = {"corrupt": body[::-1], "too long": body * 3}.get(fault, body)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:70_000] if fault == "cut" else body)

    def log_message(self, *arguments):
        pass


def model_of(body, name="sub/weights.bin", prepare="copy"):
    file = ModelFile(name, len(body), hashlib.sha256(body).hexdigest())
    return Model("toy", "MIT", prepare, (file,), repository="some/toy", revision=REVISION)


TOY = model_of(WEIGHTS)


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Mirror)
    server.body, server.faults, server.requests, server.handle_error = WEIGHTS, [], [], lambda *_: None
    server.status, server.headers = 200, []
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(constants, "ENDPOINT", os.environ["HF_ENDPOINT"])
    template = os.environ["HF_ENDPOINT"] + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(file_download, "time", SimpleNamespace(sleep=lambda seconds: None))
    yield server
    server.shutdown()
    server.server_close()


def weights(model=TOY, **options):
    return (store.ensure(model, **options) / "weights.bin").read_bytes()


def test_a_model_is_fetched_once_at_its_revision_with_progress(mirror):
    steps = []
    assert weights(progress=lambda *step: steps.append(step)) == weights() == WEIGHTS
    assert mirror.requests == [(f"/some/toy/resolve/{REVISION}/sub/weights.bin", 0)]
    assert steps == sorted(steps) and steps[0][0] == 0 and steps[-1] == (len(WEIGHTS), len(WEIGHTS))


@pytest.mark.parametrize("faults", [["cut"] * 5, ["cut", "no ranges"], ["corrupt"], ["too long"], ["missing"]])
def test_a_broken_download_is_noticed_and_fetched_again(mirror, faults):
    mirror.faults += faults
    assert weights() == WEIGHTS


def test_a_download_that_is_cut_off_goes_on_from_where_it_stopped(mirror):
    mirror.faults += ["cut", "cut"]
    assert weights() == WEIGHTS
    assert [start for _, start in mirror.requests] == [0, download.CHUNK, 2 * download.CHUNK]


def test_a_download_that_fails_leaves_no_model_and_the_next_keeps_the_files_that_arrived(mirror):
    model = replace(TOY, files=(replace(TOY.files[0], path="first.bin"), *TOY.files))
    mirror.faults += [None, "cut", *["missing"] * download.TRIES]
    with pytest.raises(RefereeError, match=r"toy could not be fetched: 127.0.0.1 answered 404.*models install"):
        weights(model)
    assert not store.folder_of(model).exists()
    assert weights(model) == WEIGHTS
    assert sum(path.endswith("first.bin") for path, _ in mirror.requests) == 1


@pytest.mark.parametrize("own_address", [False, True])
def test_a_server_that_is_not_there_is_named(mirror, own_address):
    mirror.shutdown()
    mirror.server_close()
    with pytest.raises(RefereeError, match=r"fetched: 127.0.0.1 could not be reached\. Connect to the internet"):
        weights(replace(TOY, address=os.environ["HF_ENDPOINT"]) if own_address else TOY)


def test_a_server_that_refuses_is_named(mirror):
    mirror.status = 403
    with pytest.raises(RefereeError, match=r"fetched: 127.0.0.1 answered 403"):
        weights()


@pytest.mark.parametrize(
    ("fault", "cause"), [("cut", "was cut off"), ("corrupt", "wrong checksum"), ("missing", "answered 404")]
)
def test_a_file_with_an_address_of_its_own_is_tried_again_and_its_fault_is_named(mirror, fault, cause):
    model, steps = replace(TOY, repository="", address=os.environ["HF_ENDPOINT"]), []
    mirror.faults += [fault] * (download.TRIES + 1)
    with pytest.raises(RefereeError, match=cause):
        weights(model)
    assert weights(model, progress=lambda done, total: steps.append(done)) == WEIGHTS
    assert download.CHUNK in steps and max(steps) == steps[-1] == len(WEIGHTS)


def test_a_fetch_tells_nothing_of_the_user_prints_nothing_and_leaves_one_copy(mirror, tmp_path):
    script = f"from referee.catalog import store; from referee.catalog.models import *; store.ensure({TOY!r})"
    names = {name: value for name, value in os.environ.items() if not name.startswith("HF_HUB")}
    names |= {"HF_HOME": str(tmp_path / "hub"), "HF_TOKEN": "made-up", "AI_AGENT": "made-up"}
    mirror.faults += ["cut"]
    result = subprocess.run([sys.executable, "-c", script], env=names, capture_output=True, check=True, timeout=120)
    assert result.stdout + result.stderr == b""
    (headers,) = mirror.headers
    assert "Authorization" not in headers
    assert [part.split("/")[0] for part in headers["User-Agent"].split("; ")] == ["unknown", "hf_hub", "python"]
    files = [file.name for file in tmp_path.rglob("*") if file.is_file() and file.suffix != ".lock"]
    assert sorted(files) == [store.MANIFEST, "weights.bin"]


def test_a_disk_that_fills_during_a_download_is_not_blamed_on_the_network():
    def full(done, total):
        if done:
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(RefereeError, match=r"could not be stored.*No space left"):
        weights(progress=full)


def test_a_file_that_is_always_wrong_is_never_used(mirror):
    mirror.body = WEIGHTS[::-1]
    with pytest.raises(RefereeError, match="wrong checksum"):
        weights()


@pytest.mark.parametrize("damage", [b"", WEIGHTS[::-1], None], ids=["emptied", "overwritten", "deleted"])
def test_a_stored_model_that_was_damaged_is_fetched_again(damage):
    file = store.ensure(TOY) / "weights.bin"
    file.unlink()
    if damage is not None:
        file.write_bytes(damage)
        os.utime(file, (1, 1))
    assert weights() == WEIGHTS


def test_rot_that_leaves_no_trace_is_found_by_a_thorough_look():
    file = store.ensure(TOY) / "weights.bin"
    status = file.stat()
    file.write_bytes(WEIGHTS[::-1])
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert weights(thorough=True) == WEIGHTS


def test_two_copies_that_start_at_once_fetch_once(mirror):
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(lambda _: weights(), range(4))) == {WEIGHTS}
    assert len(mirror.requests) == 1


def test_a_model_is_taken_from_a_folder_of_its_files_or_from_another_store(mirror, tmp_path):
    (tmp_path / "weights.bin").write_bytes(WEIGHTS)
    shutil.copytree(store.ensure(TOY, source=tmp_path), tmp_path / "stick")
    store.remove(TOY)
    assert not store.is_whole(TOY)
    assert weights(source=tmp_path / "stick") == WEIGHTS
    assert not mirror.requests


def test_a_folder_with_the_wrong_file_is_refused(mirror, tmp_path):
    (tmp_path / "weights.bin").write_bytes(WEIGHTS[::-1])
    with pytest.raises(RefereeError, match=r"holds no whole weights\.bin"):
        weights(source=tmp_path)
    assert not mirror.requests


@pytest.mark.parametrize(("cached", "downloads"), [(WEIGHTS, 0), (WEIGHTS[::-1], 1)], ids=["whole", "damaged"])
def test_hugging_faces_own_copy_saves_the_download_if_it_is_whole(mirror, tmp_path, cached, downloads):
    copy = tmp_path / "hub" / "models--some--toy" / "snapshots" / REVISION / "sub" / "weights.bin"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(cached)
    assert (weights(), len(mirror.requests), len(mirror.headers)) == (WEIGHTS, downloads, downloads)
    assert copy.read_bytes() == cached


def test_an_archive_is_unpacked(mirror):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        writer.writestr("toy-0.1/weights.bin", WEIGHTS)
    mirror.body = archive.getvalue()
    model = replace(model_of(mirror.body, "toy.zip", "unzip"), address=os.environ["HF_ENDPOINT"])
    assert (weights(model), mirror.requests) == (WEIGHTS, [("/toy.zip", 0)])


def test_a_failed_conversion_is_one_line_and_leaves_no_model():
    with pytest.raises(RefereeError, match=r"^toy could not be converted: [^\n]*$"):
        store.ensure(replace(TOY, prepare="convert"))
    assert not store.folder_of(TOY).exists()


def test_a_full_disk_is_named_before_the_download(mirror, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=10))
    with pytest.raises(RefereeError, match=r"needs 1 MB of free space.*REFEREE_CACHE"):
        weights()
    assert not mirror.requests


def test_a_newer_manifest_is_refused_and_left_alone():
    manifest = store.ensure(TOY) / store.MANIFEST
    manifest.write_text(json.dumps({"version": 2}))
    with pytest.raises(RefereeError, match="newer Referee"):
        weights()
    assert json.loads(manifest.read_text()) == {"version": 2}


def test_every_listed_model_is_pinned_and_has_a_title():
    for model in known_models().values():
        assert model.address.startswith("https://") or len(model.revision) == 40
        assert str(model.title) != model.name
        assert model.licence and all(len(file.sha256) == 64 and file.size for file in model.files)
