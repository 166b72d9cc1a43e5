"""Judges a game with real cards, from a recording or from a list of what was said."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from referee.core.errors import RefereeError
from referee.core.events import Event, Heard
from referee.games.pug_party.rules.cards import spell
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.turns import Table, Turn
from referee.games.pug_party.typed import read_play
from referee.games.pug_party.view import standing, turn_line
from referee.match.actions import Correct, Move
from referee.match.match import Match
from referee.store.sheets import read_sheet

LONGEST_SAID = 300
"""Characters: several sentences."""
MOST_PLAYS = 20_000
"""Rows in a list: a hundred long games."""

Line = dict[str, Any]


def _players(match: Match[Table]) -> list[str]:
    return [player["name"] for player in match.view()["players"]]


def _numbered(match: Match[Table], lines: list[Line]) -> list[Line]:
    """A correction has a line of its own, so the lines are counted afresh. The outcome follows, if there is one."""
    game, players = match.state.game, _players(match)
    outcome = (
        [] if game.loser is None else [{"out": [players[seat] for seat in game.out], "loser": players[game.loser]}]
    )
    return [line | {"turn": number} for number, line in enumerate(lines, 1)] + outcome


def _line(turn: Turn, players: list[str]) -> Line:
    start = round(turn.sounds[0].start, 3) if turn.sounds else None
    return turn_line(turn, players) | {"corrects": turn.corrects is not None, "time": start}


def _no_play(table: Table, players: list[str]) -> Line:
    verdict, why = Verdict.UNSURE, 'That names no play, so nothing changes. A play is like "two sevens" or "pick up".'
    if table.game.loser is not None:
        verdict, why = Verdict.REFUSED, "The game is over."
    blank: Line = {"reason": None, "expected": [], "heard": None, "latency": None, "takes_pile": [], "why": why}
    line = {"turn": None, "player": players[table.game.player], "verdict": verdict} | blank
    return line | standing(table.game, players) | {"corrects": False, "time": None}


def judge_list(match: Match[Table], path: Path) -> list[Line]:
    """A line for each row."""
    players, lines = _players(match), []
    rows = read_sheet(path, ("said",), "said")
    if not rows:
        raise RefereeError(f"{path}: there are no plays under the header. Add a row for each.")
    if len(rows) > MOST_PLAYS:
        raise RefereeError(f"{path}: it has over {MOST_PLAYS:,} plays. Give one game at a time.")
    for row in rows:
        if len(row.cells["said"]) > LONGEST_SAID:
            raise row.refusal(
                f"what was said is over {LONGEST_SAID} characters. Look for a quote that is never closed."
            )
        (play, corrects), before = read_play(row.cells["said"]), match.state
        if play:
            match.apply(Correct(play=spell(play)) if corrects and before.correctable else Move(play=spell(play)))
        lines.append(_no_play(before, players) if match.state is before else _line(match.state.turns[-1], players))
    return _numbered(match, lines)


def _versions(turn: Turn | None) -> Iterator[Turn]:
    if turn:
        yield from _versions(turn.corrects)
        yield turn


def judge_recording(match: Match[Table], events: Iterable[Event]) -> list[Line]:
    """A line for each play that was heard. Spoken commands count as they do at the table."""
    match.apply(*(event for event in events if isinstance(event, Heard)))
    players = _players(match)
    return _numbered(match, [_line(each, players) for turn in match.state.turns for each in _versions(turn)])
