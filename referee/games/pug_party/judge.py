"""Judges a game with real cards, from a recording or from a list of what was said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from referee.core.errors import RefereeError
from referee.core.events import Event, Heard, Voiceprint
from referee.core.messages import Message
from referee.core.players import languages_from
from referee.games.pug_party.actions import Correct, Move
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.state import State, Turn
from referee.games.pug_party.typed import in_english, read_play
from referee.games.pug_party.views import RulingView, ruling_view
from referee.match.match import Match
from referee.store.sheets import read_sheet

LONGEST_SAID = 300
"""Characters: several sentences."""
MOST_PLAYS = 20_000
"""Rows in a list: a hundred long games."""


@dataclass(frozen=True, kw_only=True)
class Line(RulingView):
    """A correction has a line of its own, so `turn` counts the lines."""

    corrects: bool = False
    time: float | None = None


def _line(match: Match[State], number: int, turn: Turn) -> Line:
    ruling = replace(ruling_view(turn, match.umpire.names), turn=number)
    return Line(**vars(ruling), corrects=turn.corrected, time=turn.sounds[0].start if turn.sounds else None)


def _no_play(match: Match[State], number: int) -> Line:
    game = match.state.game
    player, over = match.umpire.names[game.player], game.loser is not None
    return Line(
        turn=number,
        player=player,
        verdict=Verdict.REFUSED if over else Verdict.UNSURE,
        why=Message("pug-party-judge-over" if over else "pug-party-judge-no-play"),
        next=None if over else player,
        pile=len(game.pile.cards),
        direction=game.pile.direction,
    )


def judge_list(match: Match[State], path: Path) -> list[Line]:
    """A line for each row."""
    rows, lines = read_sheet(path, ("said",), "said", in_english), []
    if not rows:
        raise RefereeError("pug-party-judge-no-rows", path=path)
    if len(rows) > MOST_PLAYS:
        raise RefereeError("pug-party-judge-too-many-rows", path=path, most=MOST_PLAYS)
    for number, row in enumerate(rows, 1):
        if len(row.cells["said"]) > LONGEST_SAID:
            raise row.refusal("pug-party-judge-too-long", most=LONGEST_SAID)
        before, players = match.state, match.umpire.opening.players
        play, corrects = read_play(row.cells["said"], languages_from(players, before.game.player))
        if play:
            match.apply(Correct(play=play) if corrects and before.correctable else Move(play=play))
        lines.append(_no_play(match, number) if match.state is before else _line(match, number, match.state.turns[-1]))
    return lines


def judge_recording(match: Match[State], events: Iterable[Event]) -> list[Line]:
    """A line for each play that was heard. Spoken commands count as they do at the table."""
    replaced: dict[float, Turn] = {}  # By the moment of the "no" that put each right.
    for sound in (event for event in events if isinstance(event, Heard | Voiceprint)):
        before = match.state.turns
        match.apply(sound)
        if (turns := match.state.turns) and turns[-1].corrected and len(turns) <= len(before):
            replaced.setdefault(turns[-1].sounds[0].start, before[len(turns) - 1])

    def versions(turn: Turn) -> Iterator[Turn]:
        if turn.corrected and (old := replaced.pop(turn.sounds[0].start, None)):
            yield from versions(old)
        yield turn

    plays = (version for turn in match.state.turns for version in versions(turn))
    return [_line(match, number, turn) for number, turn in enumerate(plays, 1)]
