"""What the two live modes share: what is announced, which sound is kept, and most of the view."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Protocol, TypeVar

from referee.core import umpire
from referee.core.actions import Action, Decide, SetPlayer
from referee.core.events import Heard, Kind
from referee.core.messages import Message, listed
from referee.core.umpire import Cue, Passage, Umpire
from referee.core.views import TURNS_SHOWN, HeardView, HighlightView
from referee.core.window import Window
from referee.games.parrattle.actions import EndRound, Losers, MoveMark, Raced, SetPawns, StartRound, Swap, TurnCard, Won
from referee.games.parrattle.coaching import hint
from referee.games.parrattle.highlights import highlights
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import CLUCK, Animal, Colour, Pawns, either, in_order, word
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST
from referee.games.parrattle.rules.ruling import Reason, Verdict
from referee.games.parrattle.setup import Opening
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.views import CallerView, ParrattleView, RuledView, ruled_view

_BEFORE = {"dealt": 0.5, "real": 1.5}
"""Seconds of sound kept before the card: enough to hear it land, and with real cards to move its mark."""
_AFTER, _AFTER_NO_CALL = 1.0, 2.5
"""Seconds kept after the ruling. A late call, or a race's last shout, has still to come."""
_UNHEARD_CARD = 3.0
"""Seconds kept beyond the limit, back from a call, where nothing tells when its card was laid."""
_LONGEST_PASSAGE = 35.0
"""Seconds: the longest limit that a table can set, with its margins."""
_UNSURE, _RACE = Message("parrattle-say-unsure"), Message("parrattle-say-race")
_FOUL = Message("parrattle-say-foul")
_CAUSES = {
    Reason.HESITATION: Message("parrattle-say-hesitation"),
    Reason.SLOWEST: Message("parrattle-say-slowest"),
    Reason.FILLER: Message("parrattle-say-filler"),
    Reason.STUTTER: Message("parrattle-say-stutter"),
    None: Message("parrattle-say-table"),
}


class Standing(umpire.Standing, Protocol):
    @property
    def game(self) -> Any: ...
    @property
    def window(self) -> Window | None: ...
    @property
    def forbidden(self) -> Pawns: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def phase(self) -> str: ...


State = TypeVar("State", bound=Standing)


def _new_ruling(before: Standing, after: Standing) -> tuple[Turn[Any] | None, Turn[Any] | None]:
    """The turn that was just ruled on, and what it was before if it had a ruling already."""
    if after.turns is before.turns or not after.turns:
        return None, None
    turn = after.turns[-1]
    old = before.turns[turn.number - 1] if turn.number <= len(before.turns) else None
    return (None, None) if turn is old else (turn, old)


def _was(*calls: str) -> Message:
    return Message("parrattle-say-call", calls=either(Message("parrattle-spoken", word=call) for call in calls))


def _forbidden(colour: str) -> Message:
    return Message("parrattle-say-forbidden", colour=word(colour))


def _cause(turn: Turn[Any]) -> Message:
    heard = turn.ruling.heard
    if turn.ruling.reason is not Reason.WRONG_CALL:
        return _CAUSES[turn.ruling.reason]
    if heard == CLUCK and CLUCK in turn.due.calls:
        return Message("parrattle-say-two-clucks")
    if heard and (colour := heard.removeprefix("parra-")) in turn.game.forbidden:
        return _forbidden(colour)
    return Message("parrattle-say-impossible") if turn.due.rule is Rule.UNSEEN else _was(*turn.due.listed)


def swap_cue(forbidden: Pawns) -> Cue:
    return Cue("swap", Message("parrattle-say-swapped", colours=listed(map(word, in_order(forbidden)))))


def verdict_cue(turn: Turn[Any], old: Turn[Any] | None, names: Sequence[str]) -> Cue:
    if turn.ruling.verdict is Verdict.UNSURE:
        return Cue("unsure", _RACE if turn.race else _UNSURE)
    if turn.ruling.verdict is Verdict.FOUL:
        takers = listed(names[seat] for seat in turn.takers)
        if len(turn.takers) > 1:
            return Cue("foul", Message("parrattle-say-share", players=takers))
        silent = turn.ruling.reason is Reason.HESITATION
        headline = Message("parrattle-say-takes", players=takers) if turn.named else _FOUL
        return Cue("foul", headline, _cause(turn), unanswered=silent)
    if old and old.ruling.verdict is Verdict.FOUL:
        was_fair = Message("parrattle-say-was-fair", player=names[turn.seat])
        return Cue("corrected", Message("parrattle-say-corrected"), was_fair)
    return Cue("fair")


class ParrattleUmpire(Umpire[State]):
    game = "parrattle"
    actions = TurnCard, Swap, Losers, StartRound, EndRound, SetPawns, Won, Raced, MoveMark
    timed = True
    opening: Opening

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.players = opening.players
        self.house = opening.players[0].rules
        """For the rules that are the same for everyone."""

    def seated(self, *seats: int) -> bool:
        return all(0 <= seat < len(self.players) for seat in seats)

    def winners(self, state: State) -> Sequence[int]:
        return () if state.winner is None else (state.winner,)

    def spoken(self, sound: Heard) -> Action | None:
        match (sound.command or "").split():
            case ["takes" | "slowest", seat]:
                return Losers(seats=(int(seat),))
            case ["wins", seat]:
                return Won(seat=int(seat))
            case ["turn", seat]:
                return SetPlayer(seat=int(seat))
            case ["pawns", first, second]:
                return SetPawns(colours=(Colour(first), Colour(second)))
            case ["end", "round"]:
                return EndRound()
        return Swap(out=Colour(sound.swap_out)) if sound.swap_out else super().spoken(sound)

    def rehearsal(self) -> list[Message]:
        takers = (Message("parrattle-say-takes", players=listed([name])) for name in self.names)
        calls = map(_was, (*Colour, *Animal, CLUCK))
        return [_UNSURE, _RACE, _FOUL, *takers, *_CAUSES.values(), *map(_forbidden, Colour), *calls]

    def cues(self, before: State, after: State) -> list[Cue]:
        turn, old = _new_ruling(before, after)
        if after.winner is not None and after.winner != before.winner:
            return [Cue("win", Message("parrattle-say-wins", player=self.names[after.winner]))]
        if turn:
            return [verdict_cue(turn, old, self.names)]
        if after.forbidden != before.forbidden and len(after.forbidden) == 2:
            return [swap_cue(after.forbidden)]
        return []

    def passage(self, before: State, after: State, now: float) -> Passage | None:
        turn, old = _new_ruling(before, after)
        # The table may overrule, or undo, long after the sound has gone.
        if not turn or not turn.window or (old and (turn.by_table or old.by_table or old.takers)):
            return None
        after_it = _AFTER if turn.call and not turn.race else _AFTER_NO_CALL
        end = max([now, *(sound.end for sound in turn.window.sounds)]) + after_it
        start = turn.window.shown - _BEFORE[self.opening.mode]
        if math.isinf(turn.window.error):
            start = (turn.call.start if turn.call else now) - turn.limit - _UNHEARD_CARD
        return Passage(turn.number, max(start, end - _LONGEST_PASSAGE, 0.0), end)

    def moment(self, state: State, turn: int) -> float | None:
        ruled: Turn[Any] | None = state.turns[turn - 1] if 0 < turn <= len(state.turns) else None
        return ruled.moment if ruled else None

    def hint(self, before: State, after: State) -> tuple[int, Message] | None:
        turn, old = _new_ruling(before, after)
        young = [seat for seat in turn.takers if self.players[seat].young] if turn and turn.named else []
        if not turn or not young or (old and old.takers) or after.winner is not None:
            return None
        return young[0], hint(turn, self.names[young[0]])

    def highlights(self, state: State) -> Iterable[HighlightView | None]:
        return highlights(state.turns, self.names)

    def from_phone(self, state: State, seat: int, message: Mapping[str, object]) -> Action | None:
        """A phone answers the question that is open, and does nothing else."""
        action = self.parse_action(message)
        doubted = state.turns[-1] if state.turns and state.turns[-1].ruling.verdict is Verdict.UNSURE else None
        match action:
            case Decide(turn=number) if doubted and number in (None, doubted.number):
                return Decide(fair=action.fair, turn=doubted.number)
            case Losers() if state.phase == "race":
                return action
            case Swap() if state.phase == "swap" and seat == state.game.player:
                return action
            case Won() if action.seat == self.view(state).maybe_winner:
                return action
        return None

    @abstractmethod
    def view(self, state: State) -> ParrattleView: ...

    def lesson(self, before: State, after: State) -> tuple[int, float] | None:
        turn, _ = _new_ruling(before, after)
        return turn.lesson if turn else None

    def turn_view(self, turn: Turn[Any]) -> RuledView:
        return ruled_view(turn, self.players)

    def raced(self, turn: Turn[Any], race: Raced) -> Turn[Any] | None:
        """The turn with its loser, if there surely is one yet."""
        timed = turn.timed(race.shown, race.sounds, self.players, race.up_to)
        return timed if timed.ruling.losers else None

    def shared_view(self, state: State, prompt: str, can: Sequence[str], cards: Sequence[int | None]) -> ParrattleView:
        """`prompt` is the id of a message about the player whose turn it is."""
        turns = [self.turn_view(turn) for turn in state.turns[-TURNS_SHOWN:]]
        sounds = [sound for sound in state.window.sounds if sound.kind is not Kind.NOISE] if state.window else []
        named = self.names[state.game.player if state.winner is None else state.winner]
        return ParrattleView(
            game=self.game,
            mode=self.opening.mode,
            phase=state.phase,
            can=tuple(can),
            prompt=WHO_WAS_SLOWEST if state.phase == "race" else Message(prompt, player=named),
            players=[
                CallerView(name=player.name, cards=count, limit=player.rules.limit)
                for player, count in zip(self.players, cards, strict=True)
            ],
            player=state.game.player,
            round=state.game.round,
            winner=state.winner,
            forbidden=in_order(state.forbidden),
            heard=HeardView.of(sounds[-1]) if sounds else None,
            last=turns[-1] if turns else None,
            turns=turns,
            rules={name.replace("_", "-"): value for name, value in asdict(self.house).items()},
        )
