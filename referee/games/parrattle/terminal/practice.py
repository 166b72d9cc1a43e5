"""Runs a lesson, a drill or a game against recorded voices in a terminal."""

import sys
import threading
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue

from referee.console.charts import bests, tally
from referee.console.output import complain, print_json, warn
from referee.console.terminal import Arrival, means_quit, read_lines
from referee.core.messages import Message, listed, verbatim
from referee.games.parrattle.practice.session import TICK, Session
from referee.games.parrattle.practice.views import CHOICES, BoutView, Choice, Phase, SessionView
from referee.games.parrattle.rules.cards import word
from referee.games.parrattle.terminal.cards import CardScreen
from referee.games.parrattle.typed import in_english

_TONES = {"fair": "bold green", "foul": "bold red", "unsure": "bold yellow"}


def _draw(screen: CardScreen, view: SessionView, before: SessionView | None) -> None:
    if view.card and view.phase in (Phase.INTRO, Phase.SHOWING):
        seats = view.seats if isinstance(view, BoutView) else ()
        hands = [Message("parrattle-terminal-hand", player=seat.name, cards=seat.cards) for seat in seats]
        heading = view.banner.title if view.showing else view.title
        screen.piles(heading, [view.other, view.card], 1, view.forbidden, hands)
    if view.previous and (view.showing or not (before and before.previous)):
        screen.say(Message("practice-terminal-call-before", call=word(view.previous)))
    if isinstance(view, BoutView) and view.phase is Phase.WATCHING:
        if view.heard and not (before and before.heard):
            words = listed(map(word, view.heard.split()), "space")
            screen.say(Message("practice-terminal-says", player=view.seats[view.up].name, words=words))
    elif view.phase is not Phase.SHOWING and not (before and before.banner == view.banner):
        _draw_banner(screen, view)


def _draw_banner(screen: CardScreen, view: SessionView) -> None:
    banner, title = view.banner, view.banner.title
    if view.phase is Phase.VERDICT and view.seconds is not None:
        title = Message("practice-terminal-timed", title=title, seconds=view.seconds)
    screen.say(title, _TONES.get(banner.tone, "bold"))
    if banner.text:
        screen.say(banner.text)
    if view.summary and view.summary.records:
        screen.say(Message("practice-terminal-record", tally=tally(view.summary), bests=bests(view.summary.records)))
    elif view.summary:
        screen.say(tally(view.summary))
    if banner.choices and banner.tone != "fair":
        offers = (Message("practice-terminal-choice", name=name, label=label) for name, label in banner.choices)
        screen.say(verbatim("   ".join(map(str, offers))), "dim")


def _type(session: Session, line: str) -> None:
    """Enter goes on or catches a slip. A colour by itself is enough for a swap."""
    text = " ".join(line.casefold().split()).removeprefix("referee ")
    if not text:
        session.act(Choice.FOUL if session.view().phase is Phase.WATCHING else Choice.NEXT)
        return
    meant = session.learner.ears().vocabulary.command(text) or in_english(text)
    if not ((choice := CHOICES.get(meant) or CHOICES.get(f"{meant} out")) and session.act(choice)):
        session.call(text, session.learner.ears().now())


def practise(session: Session, arrivals: SimpleQueue[Arrival], as_json: bool) -> None:
    """With `as_json`, each change of the view is a line."""
    ears, screen = session.learner.ears(), CardScreen()
    typed_only, scripted = ears.deaf is not None, not (sys.stdin and sys.stdin.isatty())
    if ears.deaf:
        greeting = Message("practice-terminal-type", deaf=ears.deaf)
    else:
        greeting = Message("practice-terminal-listening", microphone=ears.name)
    (complain if as_json else screen.say)(greeting)
    threading.Thread(target=read_lines, args=(arrivals,), daemon=True).start()
    lines: deque[str | None] = deque()
    shown: SessionView | None = None
    while not shown or shown.phase is not Phase.DONE:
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
            if view.warning and view.warning != (shown and shown.warning):
                warn(view.warning)
            if view.showing:
                session.shown(view.showing, ears.now())
            shown = view
        # A person's line counts at once. A script's waits until something is asked of it, and has been shown.
        if lines and (not scripted or (session.waits and not view.showing)):
            line = lines.popleft()
            if means_quit(line) if line else typed_only:
                return
            if line:
                _type(session, line)
