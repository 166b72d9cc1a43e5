"""A game with real cards. The referee only listens, and rules only what holds whatever the cards are.

    between --start-round--> listening --> listening | between (a foul) | race (who was slowest?)

A real table does not wait for the referee, so a question does not stop play: it lapses if nobody answers it.
The clock starts at a card's sound. With none it runs from a guess, and can then only raise a question.
"""

import math
from dataclasses import replace
from typing import Any

from referee.core.events import CardSound, Event, Heard, HeardUpTo, Kind, Playback, Silence
from referee.core.window import Window
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.calls import Due, Rule, quoted
from referee.games.parrattle.rules.cards import PARRA_COLOURS, PARRATTLE, Colour, in_order
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST, is_shout, listed, lost_by
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.rules.turn import CARD_SETTLES, is_knock, rule_turn
from referee.games.parrattle.sequence import Position, Real, advance, blurred, conclude, idle, reconsidered
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.match.actions import (
    Decide,
    EndRound,
    GoOn,
    Losers,
    Next,
    Raced,
    SetPawns,
    SetPlayer,
    StartRound,
    Swap,
    Won,
)
from referee.core.umpire import Entry

_CARD_ERROR = 0.1
"""The ± on a card's moment, in seconds: it may sound as it is lifted, a little before it can be seen."""
_MISSED = Ruling(Verdict.FAIR, "I missed the call, and the table played on.")
_RACE = Due(frozenset({PARRATTLE}), Rule.RACE, WHO_WAS_SLOWEST)
_PROMPTS = {
    "between": "{player} starts the next round.",
    "listening": "{player}'s turn.",
    "race": WHO_WAS_SLOWEST,
    "over": "{player} wins!",
}
_ACTIONS = {"between": ["start-round"], "listening": ["end-round", "swap", "next"]}


def _is_tapped(sound: Heard) -> bool:
    """Whatever was heard has a ±. A call that was tapped or typed is never a stray."""
    return not sound.error


def _is_own_chime(window: Window, sound: Heard | CardSound) -> bool:
    if isinstance(sound, CardSound) or sound.kind is not Kind.CLUCK:
        return False
    return any(own.start <= sound.start < own.end for own in window.playback)


class RealUmpire(ParrattleUmpire):
    def start(self) -> Real:
        first = self.opening.first
        return Real(
            Position(hidden.begin(frozenset(self.opening.forbidden), self.animals), len(self.players), first, first)
        )

    def halt(self, state: Real, now: float) -> Real:
        if not state.window:
            return replace(state, fresh=False)
        return replace(idle(blurred(state), now), count=state.count.restarted(state.position.player, now))

    def undoable(self, before: Real, after: Real) -> bool:
        return after.turns is not before.turns

    def step(self, state: Real, entry: Entry, now: float) -> Real:
        if isinstance(entry, Heard | CardSound) and state.window and not _is_own_chime(state.window, entry):
            state = replace(state, count=state.count.after(entry))
        after = self._step(state, entry, now)
        if after is state:
            return state
        by_hand = not isinstance(entry, Event) or (isinstance(entry, Heard) and _is_tapped(entry))
        told = by_hand and after.window is not state.window
        return replace(after, count=state.count.restarted(after.position.player, now) if told else state.count)

    def _step(self, state: Real, entry: Entry, now: float) -> Real:
        position = state.position
        match state.phase, entry:
            case "over", _:
                return state
            case "listening", CardSound(time=time, sure=sure):
                return self._card(state, time, sure)
            case "listening", Heard(kind=Kind.SWAP, text=str(out)) if state.swapping and out not in state.forbidden:
                # Straight after a parra-call, the best reading of a doubtful "blue out" is good enough.
                return self._step(state, Swap(out=out), now)
            case "listening", Heard() as sound if state.window and _is_own_chime(state.window, sound):
                return state
            case "listening", Heard() as sound:
                return self._sound(state, sound, now)
            case "listening", HeardUpTo() | Silence() | Playback() as event:
                return self._listen(state, event, now)
            case "listening", Swap(out=out) if out in set(Colour):
                known = hidden.after_swap(position.known, Colour(out))
                # With a card down and no call heard for it, the parra-call was missed.
                missed = bool(state.cards) and not state.swapping
                return idle(replace(state, position=(advance(position) if missed else position).knowing(known)), now)
            case "listening", Next():
                return self.halt(replace(state, position=advance(position)), now)
            case "listening", EndRound():
                return Real(position.next_round([position.player]), state.turns)
            case "between", StartRound() | Next() | GoOn():
                return idle(replace(state, position=replace(position, starter=position.player)), now)
            case "listening" | "race", Raced() as race:
                return self._race(state, race, now)
            case _, Decide(fair=fair, turn=number):
                return self._decide(state, fair, number or len(state.turns), now)
            case _, Losers(seats=seats) if self.seated(*seats):
                return self._losers(state, seats, now)
            case _, SetPlayer(seat=seat) if self.seated(seat):
                return self.halt(replace(state, position=replace(position, player=seat)), now)
            case _, SetPawns(colours=colours) if len(set(colours).intersection(Colour)) == 2:
                known = hidden.begin(frozenset(map(Colour, colours)), self.animals)
                return self.halt(replace(state, position=position.knowing(known)), now)
            case _, Won(seat=seat) if self.seated(seat):
                return Real(position, state.turns, winner=seat)
        return state

    def view(self, state: Real) -> dict[str, Any]:
        position, phase, window = state.position, state.phase, state.window
        clock = None
        if window and math.isfinite(window.error):
            shown = window.shown + window.error * state.guessed
            clock = {"shown": shown, "limit": self.rules[position.player].limit, "guessed": state.guessed}
        corrections = ["losers", "player", "pawns", "won", *["decide"] * bool(state.turns)]
        named = position.player if state.winner is None else state.winner
        return self.shared_view(state) | {
            "phase": phase,
            "can": [] if phase == "over" else _ACTIONS.get(phase, []) + corrections,
            "prompt": _PROMPTS[phase].format(player=self.players[named]),
            "players": [
                {"name": name, "cards": None, "limit": rules.limit}
                for name, rules in zip(self.players, self.rules, strict=True)
            ],
            "player": position.player,
            "round": position.round,
            "maybe_forbidden": in_order(frozenset().union(*position.known.likeliest) - state.forbidden),
            "swap_in": None,
            "swap_choices": [],
            "piles": [],
            "played": None,
            "clock": clock,
        }

    def _turn(self, state: Real, ruling: Ruling, due: Due | None = None) -> Turn[Position]:
        position = state.position
        number = len(state.turns) + 1 - state.waiting
        due = due or hidden.due_unseen(position.known, ruling.heard)
        limit = self.rules[position.player].limit
        return Turn(number, position.player, None, due, state.window, limit, ruling, position, guessed=state.guessed)

    def _card(self, state: Real, time: float, sure: bool) -> Real:
        """Starts the clock, or starts it again: a card can sound twice, and so can other things."""
        assert state.window
        if time <= state.window.shown:
            return state
        if state.cards and not state.sure_card and time - state.cards[-1] <= CARD_SETTLES:
            return replace(state, sure_card=sure)
        if not all(map(is_knock, state.window.answers())):
            state = blurred(state)
        state = self._recounted(state, time)
        earlier = state.window.sounds if state.window and state.cards else ()
        return replace(
            state, window=Window(time, _CARD_ERROR, 0.0, earlier), cards=(*state.cards, time), sure_card=sure
        )

    def _sound(self, state: Real, sound: Heard, now: float) -> Real:
        if state.fresh and not state.cards:
            last = state.turns[-1]
            if turn := last.taken_back(sound, self.rules[last.seat]):
                return conclude(state, turn, now)
            state = reconsidered(state, sound)
        if sound.kind is Kind.SWAP:
            # It may also be a colour under someone's talk, so it stays among the turn's sounds.
            state = replace(state, position=state.position.knowing(hidden.maybe_swapped(state.position.known)))
        if _is_tapped(sound):
            return self._listen(state, sound, now)
        count = state.count
        if count.card and (sound.kind is Kind.CLUCK or count.seat(len(self.players)) != state.position.player):
            return self._card(state, sound.start, sure=False)
        assert state.window
        if sound.kind in (Kind.CALL, Kind.CLUCK) and sound.start > state.window.shown + state.window.reaction:
            if not count.call and (sound.kind is Kind.CLUCK or not state.cards):
                return blurred(state)
            state = self._recounted(state, sound.start - _CARD_ERROR)
        return self._listen(state, sound, now)

    def _recounted(self, state: Real, now: float) -> Real:
        """Moves to the player whom the count gives the latest sound to, if it gives it to anyone."""
        seat, position = state.count.seat(len(self.players)), state.position
        if not state.count.took_it or seat == position.player:
            return state
        if seat == advance(position).player and (state.cards or state.waiting):
            return replace(conclude(state, self._turn(state, _MISSED), now), count=state.count)
        return blurred(replace(state, position=replace(position, player=seat)))

    def _listen(self, state: Real, event: Heard | HeardUpTo | Silence | Playback, now: float) -> Real:
        assert state.window
        window = state.window.with_event(event)
        if window is not state.window:
            state = replace(state, window=window)
        # Anything but one card since the last call means that a sound was missed, or was not what it seemed.
        known = state.position.known if len(state.cards) == 1 else hidden.blur(state.position.known)
        calls = (sound.text if sound.kind is Kind.CALL else None for sound in window.answers())
        call = next(filter(None, calls), None)
        due = hidden.due_unseen(known, call)
        ruling = rule_turn(window, due, self.rules[state.position.player], now)
        if ruling is None:
            return state
        if ruling.heard == PARRATTLE:
            due, ruling = _RACE, replace(ruling, verdict=Verdict.UNSURE, why=WHO_WAS_SLOWEST, reason=None)
        elif ruling.heard is None and (state.guessed or not state.sure_card) and ruling.reason is not Reason.STUTTER:
            why = f"I did not hear the card, so I cannot tell: did {self.players[state.position.player]} hesitate?"
            question = self._turn(state, Ruling(Verdict.UNSURE, why), due)
            return replace(idle(state, now), turns=(*state.turns[: question.number - 1], question), waiting=True)
        elif ruling.verdict is Verdict.FAIR and (heard := ruling.heard):
            ruling = replace(ruling, why=hidden.due_unseen(known, heard).why)
            if heard not in hidden.possible(known, likely=True):
                why = f"I heard {quoted(heard)}: is {PARRA_COLOURS.get(heard, heard)} forbidden now?"
                ruling = replace(ruling, verdict=Verdict.UNSURE, why=why)
        state = replace(state, position=state.position.knowing(known))
        return conclude(state, self._turn(state, ruling, due), now)

    def _race(self, state: Real, race: Raced, now: float) -> Real:
        # With the cards unseen, one player alone may have shouted, or buzzed, by mistake.
        if len({sound.channel for sound in race.sounds if is_shout(sound)}) < 2:
            return state
        if state.window:  # The race runs from its own start, not from the last call.
            asked = self._turn(state, Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST), _RACE)
            turn = replace(asked, window=Window(race.shown))
        else:
            turn = state.turns[-1]
        decided = self.raced(turn, race)
        return conclude(state, decided or turn, now) if decided or state.window else state

    def _decide(self, state: Real, fair: bool, number: int, now: float) -> Real:
        if not 0 < number <= len(state.turns):
            return state
        turn = state.turns[number - 1]
        if turn.ruling.verdict is (Verdict.FAIR if fair else Verdict.FOUL) or (turn.race and not fair):
            return state
        if fair and turn.ruling.verdict is Verdict.UNSURE and not turn.race:
            # Play has gone on as if it were fair already.
            return replace(state, turns=(*state.turns[: number - 1], turn.decided(True), *state.turns[number:]))
        return conclude(state, turn.decided(fair), now)

    def _losers(self, state: Real, seats: tuple[int, ...], now: float) -> Real:
        """Ends a race, names the right player for the foul just ruled, or ends the round for an unheard foul."""
        ended = state.turns[-1] if state.turns and not state.window else None
        turn = ended or self._turn(state, Ruling(Verdict.UNSURE, ""))
        if turn.race:
            ruling = lost_by(seats, self.players)
        else:
            why = f"The table says that the pile goes to {listed([self.players[seat] for seat in sorted(set(seats))])}."
            ruling = Ruling(Verdict.FOUL, why, losers=tuple(sorted(set(seats))))
        return conclude(state, replace(turn, ruling=ruling, by_table=True), now)
