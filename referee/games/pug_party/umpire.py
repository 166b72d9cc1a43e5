"""Pug Party as a `Match` runs it."""

from collections.abc import Iterable, Sequence

from referee.core.actions import Action, Decide
from referee.core.events import Heard
from referee.core.messages import Message
from referee.core.speakers import in_turn_of
from referee.core.umpire import Cue, Entry, Passage, Tip, Umpire
from referee.core.views import HeardView, HighlightView
from referee.games.pug_party import GAME, coaching, turns, views
from referee.games.pug_party.actions import Correct, Count, Move, Out, Recount, SetComputer, Takes
from referee.games.pug_party.commands import action_for
from referee.games.pug_party.cues import cues_for, likeliest
from referee.games.pug_party.highlights import highlights
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.state import STORED, Opening, Position, State, Turn

MARGIN = 0.7
"""Seconds of sound kept on each side of a play: enough to hear whether it was part of a sentence."""
TEACHES = 0.5
"""The chance that a play was its seat's, from which its voice is learnt."""


def _new_turn(before: State, after: State) -> Turn | None:
    return after.turns[-1] if after.shared_turns(before) < len(after.turns) else None


class PugUmpire(Umpire[State]):
    game, stored = GAME.name, STORED
    actions = Move, Correct, Recount, Count, Out, Takes, SetComputer
    opening: Opening

    def start(self) -> State:
        opening, seats = self.opening, len(self.names)
        return State(Position(deal(opening.deck, seats, opening.first), frozenset(range(opening.people, seats))))

    def restore(self, position: Position, turns: tuple[Turn, ...]) -> State:
        return State(position, turns)

    def step(self, state: State, entry: Entry, now: float) -> State:
        if isinstance(entry, Heard):
            entry = in_turn_of(entry, state.game.player, self.languages)
        return turns.step(self.opening, state, entry)

    def halt(self, state: State, now: float) -> State:
        return State(state.position, state.turns, confusion=state.confusion)

    def undoable(self, before: State, after: State) -> bool:
        """Not a computer's play, nor a play that only gained another word."""
        turn, spoken = _new_turn(before, after), before.spoken
        return turn is not None and not turn.by_computer and not (spoken and HeardView.of(spoken) in turn.sounds)

    def spoken(self, sound: Heard) -> Action | None:
        return action_for(sound.command)

    def cues(self, before: State, after: State) -> list[Cue]:
        return cues_for(before, after, self.names)

    def rehearsal(self) -> list[Message]:
        return likeliest(self.names[: self.opening.people], self.names[self.opening.people :])

    def passage(self, before: State, after: State, now: float) -> Passage | None:
        turn = _new_turn(before, after)
        if not turn or not turn.sounds or turn.by_table:
            return None
        return Passage(turn.number, max(turn.sounds[0].start - MARGIN, 0.0), turn.sounds[-1].end + MARGIN)

    def lesson(self, before: State, after: State) -> tuple[int, float] | None:
        turn = _new_turn(before, after)
        if not turn or not (sound := after.spoken) or turn.verdict is not Verdict.FAIR or after.certainty < TEACHES:
            return None
        # Anybody may put a play right.
        return None if turn.corrected else (turn.seat, sound.start)

    def view(self, state: State) -> views.PugView:
        return views.table_view(self.opening, state)

    def turn_view(self, turn: Turn) -> views.PugTurnView:
        return views.turn_view(turn, self.names)

    def winners(self, state: State) -> Sequence[int]:
        return () if state.game.loser is None else state.game.out[:1]

    def moment(self, state: State, turn: int) -> float | None:
        sounds = state.turns[turn - 1].sounds if 0 < turn <= len(state.turns) else ()
        return sounds[0].start if sounds else None

    def objection(self, state: State, action: Action) -> Message | None:
        match action:
            case Recount() if not any(map(any, action.seats)):
                return Message("pug-party-no-cards-left")
            case Move(seat=seat) if state.game.loser is None and (state.computers_turn or seat != state.game.player):
                return Message("pug-party-say-turn", player=self.names[state.game.player])
            case Decide(fair=True) if (turn := state.turns[(action.turn or 0) - 1 :][:1]) and not turn[0].allowed:
                return Message("pug-party-cannot-allow", why=turn[0].why)
        return None

    def ranks(self, state: State) -> Sequence[float]:
        order = [*state.game.out, state.game.loser]
        return [*map(order.index, range(len(self.names)))]

    def highlights(self, state: State) -> Iterable[HighlightView | None]:
        return highlights(state.turns, self.names)

    def tips(self, state: State) -> Iterable[Tip]:
        return coaching.tips(state, self.opening.mode)

    def hint(self, before: State, after: State) -> tuple[int, Message] | None:
        turn = _new_turn(before, after)
        hint = coaching.hint(turn, self.names[turn.seat]) if turn else None
        return (turn.seat, hint) if turn and hint else None

    def people(self) -> Sequence[int]:
        return range(self.opening.people)

    def holders(self) -> Sequence[int]:
        return self.people() if self.opening.mode == "dealt" else ()

    def seat_view(self, state: State, seat: int) -> views.HandView:
        return views.hand_view(self.opening, state, seat)
