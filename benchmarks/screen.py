"""How soon a verdict is on the screen, and how exactly a card's moment is placed on the audio clock.

    ../shared/virtual-mic python -m benchmarks.screen [--turns 40] [--estimate] [--engine NAME]

The real server, ears and page play a dealt game in headless Chromium. What is played must reach the microphone.

- A frame's moment is when Chromium says that it presented it (Element Timing), taken by the wall clock. The page
  has the same word from Chromium; `--estimate` denies it that, as Firefox and Safari do. The page adds 8 ms for a
  screen, which counts as error here.
- A click is played before each card. The sound card says when it came out, and the recording shows where it lies on
  the audio clock. The card truly lies as far after the click as its frame came after it.
"""

import argparse
import asyncio
import os
import queue
import shutil
import tempfile
import time
from collections.abc import Callable
from typing import Any, cast

import numpy as np
import sounddevice
import soxr
from playwright.sync_api import Page, sync_playwright

from referee.audio.files import read_audio
from referee.catalog.models import Progress
from referee.console.options import add_engine_options, add_live_options, ears_from
from referee.core.events import RATE, Event
from referee.core.messages import to_json
from referee.core.paths import data_folder
from referee.core.vocabulary import Vocabulary
from referee.match.ears import Ears
from referee.table.part import Part
from referee.table.play import Play
from referee.ui.web.parts import open_table
from referee.ui.web.server import bind, serve

VERDICT_TARGET, CARD_TARGET = 100, 30
"""Milliseconds."""
DEVICE_RATE = 48_000
SEARCH = 0.3
"""Seconds on either side of where the click is expected, in which the loudest sample is taken for it."""

# Notes when each headline was presented, in seconds since the epoch. The card comes in the frame of "call it".
WATCH_FRAMES = """
window.frames_ = [];
new MutationObserver(() => document.querySelector(".banner h2")?.setAttribute("elementtiming", "headline"))
  .observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries().filter(({ identifier }) => identifier === "headline"))
    frames_.push((performance.timeOrigin + (entry.presentationTime ?? entry.startTime)) / 1000);
}).observe({ type: "element" });
"""


class Room:
    """Plays faint noise, and sounds over it."""

    def __init__(self) -> None:
        self._noise = np.random.default_rng(0)
        self._sound = np.zeros(0)
        self._waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._starts: queue.SimpleQueue[float] = queue.SimpleQueue()
        self.stream = sounddevice.OutputStream(DEVICE_RATE, 960, channels=1, latency=0.1, callback=self._fill)

    def play(self, samples: Any) -> float:
        """Gives the `time.monotonic()` moment at which the sound starts."""
        self._waiting.put(samples)
        return self._starts.get(timeout=10)

    def _fill(self, out: Any, count: int, times: Any, _: Any) -> None:
        if not self._waiting.empty():
            self._sound = self._waiting.get()
            self._starts.put(time.monotonic() + times.outputBufferDacTime - times.currentTime)
        out[:, 0] = self._noise.normal(0, 0.002, count)
        now, self._sound = self._sound[:count], self._sound[count:]
        out[: len(now), 0] += now


class Probe(Part):
    """Notes when the event that brought the latest verdict left the ears."""

    name = "probe"
    play: Play
    ears: Ears

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._emitted: dict[int, float] = {}
        self._last = None
        self.verdict_at = 0.0

    def open_ears(self, vocabulary: Vocabulary, emit: Callable[[Event], object], progress: Progress) -> Ears:
        def noted(event: Event) -> None:
            self._emitted[id(event)] = time.monotonic()
            emit(event)

        self.ears = ears_from(self._args, vocabulary, noted, progress=progress)
        return self.ears

    @property
    def match(self) -> dict[str, Any]:
        view: dict[str, Any] = to_json(self.play.match.view()) if self.play.match else {"last": None}
        return view

    def on_event(self, event: Event) -> None:
        emitted = self._emitted.pop(id(event), 0.0)
        turns = self.play.match.state.turns if self.play.match else None
        if turns is not self._last:
            self._last, self.verdict_at = turns, emitted


def next_frame(page: Page, cause: Callable[[], object]) -> float:
    """The `time.monotonic()` moment at which the headline next changed on the screen."""
    page.evaluate("frames_.length = 0")
    cause()
    presented: float = page.wait_for_function("() => frames_[0]", polling=200).json_value()
    return presented - time.time() + time.monotonic()


def play_turn(page: Page, probe: Probe, room: Room, call: Any) -> tuple[float, float, float] | None:
    """The verdict's delay, the card's error and the page's share of that, in seconds; nothing after a pause."""
    while probe.match["phase"] != "ready":
        page.keyboard.press("Space" if probe.match["phase"] == "paused" else "u")
        time.sleep(0.5)
    clicked = room.play(np.full(24, 0.8))
    time.sleep(1.0)
    start = probe.ears.at(clicked) - SEARCH
    click = start + int(np.abs(probe.ears.recent(start, start + 2 * SEARCH)).argmax()) / RATE
    card = next_frame(page, lambda: page.keyboard.press("Space"))
    by_the_ears = probe.ears.at(card)
    time.sleep(0.3)
    verdict = next_frame(page, lambda: room.play(call))
    if probe.match["phase"] == "paused":
        return None
    shown = probe.match["last"]["shown"]
    return verdict - probe.verdict_at, shown - (click + card - clicked), shown - by_the_ears


def measure(url: str, probe: Probe, turns: int, estimate: bool) -> None:
    # Never right for a round's first card, so each turn brings a new card and a foul.
    call = soxr.resample(read_audio(data_folder("fixtures") / "audio/words/first/gorilla.flac"), RATE, DEVICE_RATE)
    room = Room()
    with sync_playwright() as playwright, room.stream:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_init_script(WATCH_FRAMES + "delete window.PerformanceElementTiming;" * estimate)
        page.goto(url)
        page.get_by_text("Listening", exact=True).wait_for(timeout=600_000)
        next_frame(page, page.get_by_role("button", name="Start the game").click)
        results = [result for _ in range(turns) if (result := play_turn(page, probe, room, call))]
    delays, errors, pages = 1000 * np.array(results).T
    print(f"{len(results)} turns; {turns - len(results)} more were broken off by a pause. Milliseconds:")
    print(f"{'':34}{'median':>8}{'p90':>8}{'worst':>8}  within the target")
    for title, values, target in [
        ("verdict on screen after its event", delays, VERDICT_TARGET),
        ("error in a card's moment", np.abs(errors), CARD_TARGET),
        ("  the page's share", np.abs(pages), CARD_TARGET),
        ("  the sound devices' share", np.abs(errors - pages), CARD_TARGET),
    ]:
        figures = "".join(f"{figure:8.0f}" for figure in np.percentile(values, [50, 90, 100]))
        print(f"{title:34}{figures}  {np.sum(values <= target)} of {len(values)} within {target}")
    print(
        f"Cards are placed {np.median(errors):+.0f} ms (median) after their frame, {np.median(pages):+.0f} by the page."
    )


async def run(args: argparse.Namespace) -> None:
    probe = Probe(args)
    hub = open_table(probe.open_ears, seed=0, talk="off")
    probe.play = cast(Play, hub.parts["play"])
    hub.add(probe)
    address: asyncio.Future[str] = asyncio.Future()
    with bind(0) as listener:
        server = asyncio.create_task(serve(hub, listener, address.set_result))
        await asyncio.to_thread(measure, await address, probe, args.turns, args.estimate)
        server.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--estimate", action="store_true", help="have the page time its frames unaided")
    add_engine_options(parser)
    add_live_options(parser)
    with tempfile.TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home
        asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
