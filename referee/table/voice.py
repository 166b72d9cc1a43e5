"""The announcer's synthetic voice: phrases rendered by Piper, and kept on disk.

Piper is GPL-3.0, so it runs as a separate program. It runs only while there are phrases to render or soon may be, and
gives way to hearing. In English it reads with a voice of its own, and in the other languages with Kokoro.
"""

import hashlib
import importlib.util
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.catalog import store
from referee.catalog.folders import cache_folder, native_path
from referee.catalog.models import known_models, voice_model
from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import Message, verbatim
from referee.core.workers import NO_WINDOW, Worker

MAX_PHRASE = 300
"""Characters that are spoken. The longest announcement, with six long names, is about half of it."""
MAX_KEPT = 2000
"""Phrases on disk, about 100 MB. Those made longest ago go first."""
LOUDNESS = 0.6
"""The peak amplitude: at full scale a laptop's loudspeaker distorts, and overloads its own microphone."""
QUIET = 0.01
"""An amplitude under which the ends of a phrase are trimmed, down to `MARGIN` seconds."""
MARGIN = 0.04
NICENESS = 5
REST = 60.0
"""Seconds after a failure before Piper is tried again: a few turns, so that a broken one costs little."""
LINGER = 120.0
"""Seconds for which Kokoro waits for another phrase. It takes seconds to load, and the game would wait each time."""
NO_PIPER = Message("sound-no-piper")


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def _environment() -> dict[str, str]:
    """Piper opens the model and its output with Python and ONNX Runtime, which take any path.

    Its eSpeak does not. It is handed the UTF-8 path of the data inside Piper's package, and where Windows misreads
    that, it looks at ESPEAK_DATA_PATH.
    """
    piper = importlib.util.find_spec("piper")
    assert piper and piper.origin
    data = native_path(Path(piper.origin).with_name("espeak-ng-data"))
    return os.environ | {"ESPEAK_DATA_PATH": data, "PYTHONIOENCODING": "utf-8"}


def _speakable(phrase: str) -> str:
    """One line, without the double brackets in which Piper would read a name as phonemes."""
    text = "".join(letter if letter.isprintable() and letter not in "[]" else " " for letter in phrase[:MAX_PHRASE])
    return " ".join(text.split()) if any(map(str.isalnum, text)) else ""


class Voice:
    def __init__(self, language: str = ENGLISH, folder: Path | None = None) -> None:
        """Phrases are kept in the `folder`, which is usually in the cache."""
        self.note = None if has_piper() else NO_PIPER
        """Why it cannot speak."""
        self._model = known_models()[voice_model(language)]
        own = self._model.prepare == "kokoro"
        self._graph = f"{language}.onnx" if own else self._model.files[-1].name
        self._edition = f"{self._model.edition} {language}" if own else self._model.edition
        self._linger = LINGER if own else 0.0
        self._folder = folder or cache_folder() / "speech"
        self._wanted: deque[str] = deque()
        self._changed = threading.Condition()
        self._worker = Worker("voice", self._fail)
        self._rendering = False
        self._rests_until = 0.0 if has_piper() else math.inf
        self._piper: subprocess.Popen[str] | None = None
        self._closed = False

    def prepare(self, phrases: Iterable[str], urgent: bool = False) -> None:
        """Has phrases rendered in the background. The voice itself is fetched the first time."""
        missing = [text for text in map(_speakable, phrases) if text and not self._file(text).exists()]
        with self._changed:
            if time.monotonic() < self._rests_until or self._closed or not missing:
                return
            if urgent:
                self._wanted.extendleft(reversed(missing))
            else:
                self._wanted.extend(missing)
            self._changed.notify_all()
            if not self._rendering:
                self._rendering = True
                self._worker.submit(self._run)

    def say(self, phrase: str, patience: float) -> Audio | None:
        """The phrase's sound, if it is there or can be made within `patience` seconds."""
        text = _speakable(phrase)
        file = self._file(text)
        self.prepare([text], urgent=True)
        if text and store.folder_of(self._model).exists():
            with self._changed:
                self._changed.wait_for(lambda: file.exists() or not self._rendering or self._closed, patience)
        if not file.exists():
            return None
        try:
            samples = read_audio(file)
        except RefereeError:
            with suppress(OSError):
                file.unlink()
            return None
        loud, margin = np.flatnonzero(np.abs(samples) > QUIET), round(MARGIN * RATE)
        return LOUDNESS * samples[max(0, loud[0] - margin) : loud[-1] + margin] if len(loud) else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            piper = self._piper
        if piper:
            piper.kill()
            self._worker.wait(timeout=2)

    def _file(self, text: str) -> Path:
        return self._folder / f"{hashlib.sha256(f'{self._edition} {text}'.encode()).hexdigest()[:24]}.wav"

    def _next(self) -> str | None:
        with self._changed:
            self._changed.notify_all()
            while self._changed.wait_for(lambda: self._wanted or self._closed, self._linger) and not self._closed:
                if not self._file(text := self._wanted.popleft()).exists():
                    return text
            self._rendering, self._piper = False, None
            return None

    def _fail(self, cause: Message) -> None:
        with self._changed:
            self.note = None if self._closed else Message("sound-no-voice", cause=cause)
            self._rendering, self._piper, self._rests_until = False, None, time.monotonic() + REST
            self._changed.notify_all()

    def _run(self) -> None:
        try:
            model = store.ensure(self._model) / self._graph
            self._folder.mkdir(parents=True, exist_ok=True)
            for stale in sorted(self._folder.glob("*.wav"), key=lambda file: file.stat().st_mtime)[:-MAX_KEPT]:
                stale.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as scratch:
                self._render(model.absolute(), Path(scratch).absolute())
        except OSError as error:
            raise RefereeError(verbatim(str(error))) from error

    def _render(self, model: Path, scratch: Path) -> None:
        with subprocess.Popen(
            [sys.executable, "-m", "piper", "--model", str(model), "--output-dir", str(scratch)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            cwd=scratch,
            env=_environment(),
            creationflags=NO_WINDOW | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        ) as piper:
            assert piper.stdin and piper.stderr
            self._piper = piper
            if sys.platform != "win32":
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, piper.pid, NICENESS)
            while text := self._next():
                print(text, file=piper.stdin, flush=True)
                _await_file(piper.stderr)
                for made in scratch.glob("*.wav"):
                    made.replace(self._file(text))
                self.note = None


def _await_file(log: Iterable[str]) -> None:
    """Piper logs a line when a file is complete. If it stops instead, its last line says why."""
    last = ""
    for line in log:
        if "Wrote" in line:
            return
        last = line.strip() or last
    raise RefereeError("sound-piper-stopped", explained=bool(last), cause=last)
