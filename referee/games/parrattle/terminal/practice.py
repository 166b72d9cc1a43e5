"""Runs a lesson, a drill or a game against recorded voices in a terminal."""

import sys
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from referee.console.output import complain, print_json
from referee.games.parrattle.practice.session import TICK, Session
from referee.games.parrattle.terminal.charts import bests, tally
from referee.games.parrattle.terminal.screen import Screen
from referee.ui.terminal.loop import Arrival, read_lines

View = Mapping[str, Any]

_TONES = {"fair": "bold green", "foul": "bold red", "unsure": "bold yellow"}


def _draw(screen: Screen, view: View, before: View) -> None:
    banner = view["banner"]
    if view["card"] and view["phase"] in ("intro", "showing"):
        piles = [{"top": view["other"]}, {"top": view["card"]}]
        title = banner["title"] if view["showing"] else view["title"]
        screen.table({**view, "prompt": title, "piles": piles, "played": 1, "players": view.get("seats", [])})
    if view["previous"] and (view["showing"] or not before.get("previous")):
        screen.say(f"The call before: {view['previous']}")
    if view["phase"] == "watching" and view["heard"] and not before["heard"]:
        screen.say(f'{view["seats"][view["up"]]["name"]} says "{view["heard"]}". Enter catches a slip.')
    if banner == before.get("banner") or view["phase"] in ("showing", "watching"):
        return
    seconds = f" ({view['seconds']:.2f} s)" if view["phase"] == "verdict" and view["seconds"] is not None else ""
    screen.say(banner["title"] + seconds, _TONES.get(banner["tone"], "bold"))
    if banner["text"]:
        screen.say(banner["text"])
    if summary := view["summary"]:
        screen.say(tally(summary) + (f" A personal best: {bests(summary['records'])}!" if summary["records"] else ""))
    if banner["choices"] and banner["tone"] != "fair":
        screen.say("   ".join(f"[{name.replace('next', 'Enter')}] {label}" for name, label in banner["choices"]), "dim")


def _type(session: Session, line: str) -> None:
    text = " ".join(line.casefold().split()).removeprefix("referee ")
    actions = [text, f"{text} out"] if text else ["next", "foul"]
    if not any(map(session.act, actions)) and text:
        session.call(text, session.learner.ears().now())


def practise(session: Session, arrivals: SimpleQueue[Arrival], as_json: bool) -> None:
    """With `as_json`, each change of the view is a line."""
    ears, screen = session.learner.ears(), Screen()
    typed_only, scripted = ears.deaf is not None, not (sys.stdin and sys.stdin.isatty())
    how = f"{ears.deaf} Type each call and Enter." if typed_only else f"Listening on {ears.name}."
    (complain if as_json else screen.say)(f"{how} You can also type pause or quit.")
    threading.Thread(target=read_lines, args=(arrivals,), daemon=True).start()
    lines: deque[str | None] = deque()
    shown: View = {}
    while shown.get("phase") != "done":
        with suppress(Empty):
            if isinstance(arrival := arrivals.get(timeout=TICK), str | None):
                lines.append(arrival)
            else:
                session.hear(arrival)
        session.tick()
        if (view := session.view()) != shown:
            if as_json:
                print_json(view)
            else:
                _draw(screen, view, shown)
            if view["warning"] != shown.get("warning"):
                complain(f"warning: {view['warning']}")
            if view["showing"]:
                session.shown(view["showing"], ears.now())
            shown = view
        # A person's line counts at once. A script's waits until something is asked of it, and has been shown.
        if lines and (not scripted or (session.waits and not shown["showing"])):
            line = lines.popleft()
            if line.strip().casefold() in ("quit", "exit", "q") if line else typed_only:
                return
            if line:
                _type(session, line)
