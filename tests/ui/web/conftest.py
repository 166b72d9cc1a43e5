"""Runs the real program, and drives its page in a real browser."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from referee.store.settings import Settings, save_settings

PATIENCE_MS = 30_000
LAPTOP = {"width": 1366, "height": 680}
UNGUARDED = """key => ![...document.querySelectorAll("[aria-disabled][aria-keyshortcuts]")]
  .some(button => button.getAttribute("aria-keyshortcuts").toLowerCase() === key)"""


class Table:
    """`referee table` in a process group of its own, on a machine with no sound devices unless `prefix` gives some."""

    def __init__(self, folder, *flags, prefix=(), browser=None):
        # PortAudio aborts if ALSA names no device at all, so this names one that does not exist.
        (folder / "no-devices.conf").write_text("pcm.none { type hw; card 99 }")
        isolated = {
            "ALSA_CONFIG_PATH": str(folder / "no-devices.conf"),
            "PULSE_SERVER": f"unix:{folder / 'no-server'}",
            "WAKEPY_FAKE_SUCCESS": "1",
            "BROWSER": str(browser),
        }
        # The shell reports the program's pid, and the address at which a test can speak into the virtual microphone.
        shell = ["bash", "-c", 'echo "$$ $PULSE_SERVER"; exec "$@"', "-"] if prefix else []
        program = [sys.executable, "-c", "from referee.ui.cli.main import main; raise SystemExit(main())"]
        self.process = subprocess.Popen(
            [*prefix, *shell, *program, "table", "--port", "0", *([] if browser else ["--no-browser"]), *flags],
            env=os.environ | isolated,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.pid, self.pulse = (
            self.process.stdout.readline().strip().split(" ", 1) if prefix else (self.process.pid, None)
        )
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        assert found, self.process.stderr.read()
        self.url, self.port = found[0], found[1]

    def ended(self):
        """Waits for it to end by itself. Gives its status, and what it wrote to standard error."""
        complaints = self.process.communicate(timeout=60)[1]
        return self.process.returncode, complaints

    def stop(self, how=signal.SIGINT):
        """Gives what it wrote to standard error."""
        try:
            with suppress(ProcessLookupError):
                os.kill(int(self.pid), how)
            return self.process.communicate(timeout=60)[1]
        except subprocess.TimeoutExpired:
            os.killpg(self.process.pid, signal.SIGKILL)
            raise


@pytest.fixture
def start_table(tmp_path):
    if sys.platform == "win32":
        pytest.skip("these tests stop the table with POSIX signals")
    tables = []

    def start(*flags, **options):
        tables.append(Table(tmp_path, *flags, **options))
        return tables[-1]

    yield start
    complaints = [table.stop() for table in tables if table.process.returncode is None]
    assert "Traceback" not in "".join(complaints), "".join(complaints)


def press_when_ready(page, press, key):
    """A test is quicker than any player. Like a click, a key waits until its button is no longer guarded."""
    page.wait_for_function(UNGUARDED, arg=key.lower())
    press(key)


@pytest.fixture(scope="module")
def browser(chromium):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # As in Safari, each element needs a gesture before it may play.
        yield playwright.chromium.launch(executable_path=chromium, args=["--autoplay-policy=user-gesture-required"])


@pytest.fixture
def open_page(browser):
    """Any error in a page fails the test, and so does any request that leaves the table's own server."""
    contexts, faults = [], []

    def open_(url, **options):
        contexts.append(browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and "WebSocket" not in line.text and faults.append(line))
        server = url.partition("#")[0]
        own = server, f"blob:{server}", "data:"
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.keyboard.press = partial(press_when_ready, page, page.keyboard.press)
        page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def seeded(start_table):
    """A table with a known deal, and so long a limit that a slow machine causes no hesitation.

    Blue and red are forbidden. The right calls are green, green, parra-yellow, blue (if blue went out) and the race.
    """

    def start(*flags, rules=(), pace=None, **options):
        save_settings(Settings(rules=["limit=30", *rules], pace=pace))
        return start_table("--seed", "1080", *flags, **options)

    return start
