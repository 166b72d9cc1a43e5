"""Pablo as a `Match` runs it: its steps, its views, and what is announced."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from referee.core.actions import Action
from referee.core.events import Heard
from referee.core.messages import Message, listed
from referee.core.umpire import Cue, Entry, Passage, Tip, Umpire
from referee.core.views import HighlightView
from referee.core.vocabulary import ATTENTION, Vocabulary
from referee.games.pablo import GAME, coaching, full, hasty, highlights, record, spoken, views
from referee.games.pablo.actions import MOVES, Lay, Move, Said, SetToken, SongHeard, TakeBack, Throw
from referee.games.pablo.rules import game as full_rules
from referee.games.pablo.rules import hasty as hasty_rules
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.song import HAND
from referee.games.pablo.state import Opening, Performance, Position, State, Turn, Variant

_LIKELY_POINTS = (1, 2, 3, 4)
"""What one or two cards mostly make. Other scores are rendered when they come."""
_WINDOW = Message("pablo-say-window")
_WHO_THREW, _HOW_TO_SCORE = Message("pablo-say-who-threw"), Message("pablo-say-how-to-score")
_TAUGHT_TURNS = 2
"""With real cards the voice says what to say next for so many turns. After them only the screen does."""
_UNJUST = Message("pablo-say-unjust"), Message("pablo-say-unjust-reason")
_REFUSED_REASON = Message("pablo-say-refused-reason")


def _ruled_turn(before: State[Variant], after: State[Variant]) -> tuple[Turn[Variant], bool] | None:
    """The turn that has just been settled, and whether that was for the second time."""
    for old, new in zip(before.turns, after.turns, strict=False):
        if old.song is not new.song:
            return new, True
    return (after.turns[-1], False) if len(after.turns) > len(before.turns) else None


def _new_question(before: State[Variant], after: State[Variant]) -> bool:
    return bool(after.open and after.open.why and not (before.open and before.open.why))


def _song_ended(before: State[Variant], after: State[Variant]) -> bool:
    return bool(before.open and after.open and before.open.singing and not after.open.singing)


def _timed(before: State[Variant], after: State[Variant], now: float) -> State[Variant]:
    return replace(after, ended=now) if _song_ended(before, after) else after


def invitation(names: Sequence[str], seat: int | None) -> Cue:
    """How a song is begun aloud."""
    if seat is None:
        return Cue("news", Message("pablo-say-race"), Message("pablo-say-how-to-claim", player=names[0]))
    return Cue(
        "news", Message("pablo-say-next", player=names[seat]), Message("pablo-say-how-to-sing", player=names[seat])
    )


class PabloUmpire(Umpire[State[Variant]]):
    game = GAME.name
    actions = *MOVES, Move, SongHeard
    opening: Opening

    def parse_action(self, message: Mapping[str, object]) -> Action:
        action = super().parse_action(message)
        return action.typed() if isinstance(action, Move) else action

    def vocabulary(self, plain: Vocabulary, attention: str = ATTENTION) -> Vocabulary:
        if self.opening.mode == "real":
            plain = spoken.with_cards(plain.with_real_cards(), self.opening)
        return plain.for_table(self.names, attention)

    def spoken(self, sound: Heard) -> Action | None:
        own = sound.command and self.opening.mode == "real"
        return super().spoken(sound) or (Said(command=sound.command or "", start=sound.start) if own else None)

    def rematch(self, state: State[Variant]) -> Self | None:
        """Real cards are shuffled by the table, so the opening is the same."""
        return type(self)(self.opening) if self.opening.mode == "real" else None

    def restore(self, position: Position[Variant], turns: tuple[Turn[Variant], ...]) -> State[Variant]:
        return State(position.game, position.open, turns)

    def halt(self, state: State[Variant], now: float) -> State[Variant]:
        return replace(state, open=replace(state.open, broken=True)) if state.open and state.open.singing else state

    def undoable(self, before: State[Variant], after: State[Variant]) -> bool:
        return False

    def passage(self, before: State[Variant], after: State[Variant], now: float) -> Passage | None:
        old, new = before.latest, after.latest
        if not (old and new and new.span and old.began == new.began and old.span != new.span):
            return None
        return Passage(len(after.turns) + bool(after.open), *new.span)

    def turn_view(self, turn: Turn[Variant]) -> views.PabloTurnView:
        return views.turn_view(self.opening, turn)

    def winners(self, state: State[Variant]) -> Sequence[int]:
        return state.game.winners

    def moment(self, state: State[Variant], turn: int) -> float | None:
        song = state.turns[turn - 1].performance if 0 < turn <= len(state.turns) else state.open
        return sum(song.span) / 2 if song and song.span else None

    def objection(self, state: State[Variant], action: Action) -> Message | None:
        laid = state.open.song.laid if state.open else ()
        match action:
            case Lay(seat=int(seat)) if seat < len(laid) and len(laid[seat]) >= HAND:
                return Message("pablo-hand-is-laid", player=self.names[seat], most=HAND)
            case Lay() | TakeBack() | SetToken() | Throw() if state.open and state.open.song.tomato:
                return Message("pablo-tomato-is-thrown")
        return None

    def hint(self, before: State[Variant], after: State[Variant]) -> tuple[int, Message] | None:
        turn, _ = _ruled_turn(before, after) or (None, False)
        if not turn or not turn.song or not (tomato := turn.song.tomato) or not tomato.just or after.game.winners:
            return None
        return tomato.target, Message("pablo-tip-hint", player=self.names[tomato.target], fault=tomato.fault)

    def holders(self) -> Sequence[int]:
        return range(len(self.names)) if self.opening.mode == "dealt" else ()

    def _to_arbiter(self, id: str) -> Message:
        return Message(id, arbiter=self.names[self.opening.arbiter])

    def _of_each(self, *ids: str) -> list[Message]:
        return [Message(id, player=name) for id in ids for name in self.names]

    def _win(self, state: State[Variant]) -> list[Cue]:
        names = [self.names[seat] for seat in state.game.winners]
        return [Cue("win", Message("pablo-say-wins", players=listed(names), count=len(names)))] if names else []


class FullUmpire(PabloUmpire[Game]):
    stored = record.FULL

    def start(self) -> State[Game]:
        opening = self.opening
        deck = opening.cards if opening.mode == "dealt" else None
        return State(full_rules.deal(deck, len(self.names), int(opening.target), opening.first, opening.seed))

    def step(self, state: State[Game], entry: Entry, now: float) -> State[Game]:
        if isinstance(entry, Said):
            return spoken.full(self.opening, state, entry, lambda state, move: self.step(state, move, now))
        return _timed(state, full.step(self.opening, state, entry, now), now)

    def view(self, state: State[Game]) -> views.FullView:
        return views.full_view(self.opening, state)

    def seat_view(self, state: State[Game], seat: int) -> views.HandView:
        return views.hand_view(self.opening, state, seat)

    def ranks(self, state: State[Game]) -> Sequence[float]:
        return [-math.inf if seat == state.game.winner else -own.points for seat, own in enumerate(state.game.seats)]

    def highlights(self, state: State[Game]) -> Iterable[HighlightView | None]:
        return highlights.full(state.turns, self.names)

    def tips(self, state: State[Game]) -> Iterable[Tip]:
        return coaching.full(state, self.opening.mode)

    def rehearsal(self) -> list[Message]:
        each = self._of_each("pablo-say-next", "pablo-say-just", "pablo-say-audience")
        if self.opening.mode == "real":
            asked = self._of_each("pablo-say-which-cards", "pablo-say-how-to-sing", "pablo-say-which-word")
            each = [_HOW_TO_SCORE, *asked, _WHO_THREW, *each]
        scores = [views.gain(name, points) for points in _LIKELY_POINTS for name in self.names]
        return [_WINDOW, self._to_arbiter("pablo-say-arbiter"), *_UNJUST, *each, *scores]

    def cues(self, before: State[Game], after: State[Game]) -> list[Cue]:
        game, ruled = after.game, _ruled_turn(before, after)
        teaching = self.opening.mode == "real" and len(after.turns) < _TAUGHT_TURNS
        cues = self._outcome(*ruled) if ruled else []
        if _new_question(before, after):
            cues.append(Cue("unsure", self._to_arbiter("pablo-say-arbiter")))
        elif before.open and after.open and not ruled:
            cues += self._prompt(before.open, after.open, teaching)
        elif game.winners:
            if ruled:
                cues += self._win(after)
        elif not after.open and not game.drawing and game.player is not None and (ruled or before.game.drawing):
            cue = invitation(self.names, game.player)
            cues.append(cue if teaching else replace(cue, reason=None))
        return cues

    def _prompt(self, old: Performance, now: Performance, teaching: bool) -> list[Cue]:
        """What the referee asks while a song lies open."""
        song, real = now.song, self.opening.mode == "real"
        which = Message("pablo-say-which-cards", player=self.names[now.namer])
        if old.singing and not now.singing:
            if song.laid[song.singer]:
                return [Cue("news", _WINDOW)]
            return [Cue("news", which, _HOW_TO_SCORE if teaching else None)] if real else []
        if now.throwing and (not old.throwing or now.thrower != old.thrower):
            if now.thrower is None:
                example = self.names[song.seats[1]]
                return [Cue("unsure", _WHO_THREW, Message("pablo-say-how-to-throw", player=example))]
            return [Cue("unsure", Message("pablo-say-which-word", player=self.names[now.thrower]))]
        if now.naming not in (None, old.naming):
            return [Cue("news", which)]
        return [Cue("fair")] if real and not now.singing and song.laid != old.song.laid else []

    def _outcome(self, turn: Turn[Game], overruled: bool) -> list[Cue]:
        if not turn.performance:
            return [Cue("news", self.turn_view(turn).why)]
        song, gains = turn.performance.song, views.gains(self.opening, turn.performance)
        if not song.tomato:
            return [Cue("fair", gains)]
        if song.hit is None:
            ruling = Cue("corrected" if overruled else "fair", *_UNJUST)
        else:
            ruling = Cue("corrected" if overruled else "foul", Message("pablo-say-just", player=self.names[song.hit]))
        # The referee changes a dealt hand itself.
        told = song.hit is not None and self.opening.mode == "real"
        discard = Message("pablo-say-discard", player=self.names[song.hit or 0]) if told else None
        return [ruling, *(Cue("news", news) for news in (gains, discard) if news)]


class HastyUmpire(PabloUmpire[Hasty]):
    stored = record.HASTY

    def start(self) -> State[Hasty]:
        return State(hasty_rules.deal(self.opening.cards, len(self.names), self.opening.mode == "dealt"))

    def step(self, state: State[Hasty], entry: Entry, now: float) -> State[Hasty]:
        if isinstance(entry, Said):
            return spoken.hasty(self.opening, state, entry, lambda state, move: self.step(state, move, now))
        return _timed(state, hasty.step(self.opening, state, entry, now), now)

    def view(self, state: State[Hasty]) -> views.HastyView:
        return views.hasty_view(self.opening, state)

    def seat_view(self, state: State[Hasty], seat: int) -> views.HandView:
        """Nobody holds cards. A phone is a buzzer."""
        return views.HandView(seat)

    def ranks(self, state: State[Hasty]) -> Sequence[float]:
        return [-cards for cards in state.game.won]

    def highlights(self, state: State[Hasty]) -> Iterable[HighlightView | None]:
        return highlights.hasty(state.turns, self.names)

    def tips(self, state: State[Hasty]) -> Iterable[Tip]:
        return coaching.hasty(state)

    def rehearsal(self) -> list[Message]:
        each = self._of_each("pablo-say-takes", "pablo-say-refused")
        return [self._to_arbiter("pablo-say-question"), *each, _REFUSED_REASON]

    def cues(self, before: State[Hasty], after: State[Hasty]) -> list[Cue]:
        if _new_question(before, after):
            return [Cue("unsure", self._to_arbiter("pablo-say-question"))]
        if not (ruled := _ruled_turn(before, after)):
            return []
        turn, overruled = ruled
        if not turn.song:
            return self._win(after)
        player = self.names[turn.song.singer]
        if turn.song.hit is None:
            ruling = Cue("fair", Message("pablo-say-takes", player=player))
        else:
            ruling = Cue("foul", Message("pablo-say-refused", player=player), _REFUSED_REASON)
        return [replace(ruling, kind="corrected") if overruled else ruling, *self._win(after)]
