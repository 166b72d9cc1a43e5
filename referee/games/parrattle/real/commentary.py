"""Plays a recording's events through a live match, and gives a line for everything that the table would be told."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from referee.core.events import Event, Heard, HeardUpTo
from referee.core.messages import Message, listed
from referee.core.umpire import Cue, Umpire
from referee.games.parrattle.real.state import HiddenGame, Real
from referee.games.parrattle.rules.cards import word
from referee.games.parrattle.rules.ruling import Reason
from referee.games.parrattle.turns import Turn
from referee.match.match import Match


@dataclass(frozen=True)
class Line:
    fields: dict[str, Any]
    said: Message

    @property
    def text(self) -> Message:
        minutes, seconds = divmod(self.fields["time"], 60)
        return Message("parrattle-terminal-at", time=f"{minutes:3.0f}:{seconds:04.1f}", what=self.said)


def _moment(turn: Turn[HiddenGame]) -> float:
    assert turn.window
    late = turn.ruling.reason is Reason.HESITATION and not turn.guessed
    ran_out = turn.window.shown + turn.limit
    if turn.ruling.start is not None:
        return min(turn.ruling.start, ran_out) if late else turn.ruling.start
    return ran_out if late else turn.window.shown


def _verdict(turn: Turn[HiddenGame], names: tuple[str, ...], decided: float) -> Line:
    ruling, takers, player = turn.ruling, [names[seat] for seat in turn.takers], names[turn.seat]
    fields = {
        "time": round(_moment(turn), 3),
        "decided": decided,
        "turn": turn.number,
        "player": player,
        "verdict": ruling.verdict,
        "reason": ruling.reason,
        "heard": ruling.heard,
        "takes_pile": takers,
        "why": ruling.why,
        "by_table": turn.by_table,
        "foul_chance": ruling.foul_chance,
    }
    if (stacks := turn.game.stacks.laid(turn.seat)).hands:
        fields |= {"cards": stacks.hands, "estimated": not stacks.exact}
    call = word(ruling.heard or "?")
    said = Message(
        "parrattle-terminal-followed",
        verdict=ruling.verdict,
        player=player,
        call=call,
        takers=listed(takers or [player]),
        why=ruling.why,
    )
    return Line(fields, said)


def _lines(before: Real, after: Real, names: tuple[str, ...], decided: float) -> Iterator[Line]:
    moment = {"time": decided, "decided": decided}
    heard = after.told is not None and after.told is not before.told
    pairs = zip(after.turns, [*before.turns, *[None] * len(after.turns)], strict=False)
    game = before.game
    for turn, old in pairs if after.turns is not before.turns else ():
        if turn is old:
            continue
        if heard and turn.by_table:
            takers = [names[seat] for seat in turn.takers]
            yield Line({**moment, "settled": turn.number, "takes_pile": takers}, turn.ruling.why)
            continue
        if turn.game.round > game.round:
            game, player = turn.game, names[turn.seat]
            opens = Message("parrattle-terminal-opens", player=player, round=game.round)
            yield Line({**moment, "time": round(_moment(turn), 3), "round": game.round, "player": player}, opens)
        yield _verdict(turn, names, decided)
    if after.winner is not None and after.winner != before.winner:
        winner = names[after.winner]
        yield Line({**moment, "winner": winner}, Message("parrattle-say-wins", player=winner))
    elif after.maybe_winner is not None and after.maybe_winner != before.maybe_winner:
        player = names[after.maybe_winner]
        yield Line({**moment, "maybe_winner": player}, Message("parrattle-say-who-won", player=player))


def _announcements(cues: list[Cue], decided: float) -> Iterator[Line]:
    """What is said that no other line holds."""
    for cue in cues:
        if cue.text and cue.kind in ("news", "swap", "pause", "corrected"):
            yield Line({"time": decided, "decided": decided, "says": cue.text}, cue.text)


def commentary(umpire: Umpire[Real], events: Iterable[Event]) -> Iterator[Line]:
    match, decided = Match(umpire), 0.0
    for event in events:
        if isinstance(event, Heard | HeardUpTo):
            decided = max(decided, round(event.decided, 3))
        before = match.state
        cues = match.apply(event)
        if match.state is not before:
            yield from _lines(before, match.state, umpire.names, decided)
        yield from _announcements(cues, decided)
        if any(cue.kind == "again" for cue in cues) and (rematch := match.umpire.rematch(match.state)):
            voices, match = match.seats, Match(rematch)
            match.seats = voices
