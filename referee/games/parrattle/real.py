"""A game with real cards. The referee only listens, and rules only what holds whatever the cards are.

    between --start-round--> listening --> listening | between (a foul) | race (who was slowest?)

A real table does not wait for the referee, so a question does not stop play: it lapses if nobody answers it.
The clock starts at a card's sound. With none it runs from a guess, and can then only raise a question.
"""

import math
from dataclasses import replace

from referee.core.actions import Decide, GoOn, Next, SetPlayer
from referee.core.events import CardSound, Din, Event, Heard, HeardUpTo, Kind, Origin, Playback, Silence
from referee.core.messages import Message, listed
from referee.core.umpire import Entry
from referee.core.window import Window
from referee.games.parrattle.actions import EndRound, Losers, Raced, SetPawns, StartRound, Swap, Won
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.cards import Colour, in_order
from referee.games.parrattle.rules.evidence import CARD_SETTLES, is_knock
from referee.games.parrattle.rules.race import is_shout, lost_by
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.sequence import HiddenGame, Position, Real, advance, blurred, conclude, idle, reconsidered
from referee.games.parrattle.turns import RACE, Hidden, OpenTurn, Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.games.parrattle.views import ClockView, ParrattleView

_CARD_ERROR = 0.1
"""The ± on a card's moment, in seconds: it may sound as it is lifted, a little before it can be seen."""
_MISSED = Ruling(Verdict.FAIR, Message("parrattle-why-missed"))
_PROMPTS = {"between": "parrattle-prompt-between", "over": "parrattle-prompt-over"}
_ACTIONS = {"between": ["start-round"], "listening": ["end-round", "swap", "next"]}


def _is_own_chime(window: Window, sound: Heard | CardSound) -> bool:
    if isinstance(sound, CardSound) or sound.kind is not Kind.CLUCK:
        return False
    return any(own.start <= sound.start < own.end for own in window.playback)


class RealUmpire(ParrattleUmpire[Real]):
    stored = Position, Turn[HiddenGame]

    def start(self) -> Real:
        known, first = hidden.begin(frozenset(self.opening.forbidden), self.house.identical_animals), self.opening.first
        return Real(HiddenGame(known, len(self.players), first, first))

    def restore(self, position: Position, turns: tuple[Turn[HiddenGame], ...]) -> Real:
        game = position.game
        if game.seats != len(self.players) or not self.seated(game.player, game.starter):
            raise ValueError("the seats do not fit the table")
        state = Real(game, turns, waiting=position.waiting, winner=position.winner)
        return (
            idle(state, 0.0) if position.round_on else replace(state, game=game.knowing(hidden.new_round(game.known)))
        )

    def halt(self, state: Real, now: float) -> Real:
        if not state.window:
            return replace(state, fresh=False)
        return replace(idle(blurred(state), now), count=state.count.restarted(state.game.player, now))

    def step(self, state: Real, entry: Entry, now: float) -> Real:
        if isinstance(entry, Heard | CardSound) and state.window:
            if _is_own_chime(state.window, entry):
                return state
            state = replace(state, count=state.count.after(entry))
        after = self._step(state, entry, now)
        if after is state:
            return state
        by_hand = not isinstance(entry, Event) or (isinstance(entry, Heard) and entry.source is Origin.TAP)
        told = by_hand and after.window is not state.window
        return replace(after, count=state.count.restarted(after.game.player, now) if told else state.count)

    def _step(self, state: Real, entry: Entry, now: float) -> Real:
        game = state.game
        match state.phase, entry:
            case "over", _:
                return state
            case "listening", CardSound(time=time, sure=sure):
                return self._card(state, time, sure)
            case "listening", Heard(swap_out=str(named)) if state.swapping and named not in state.forbidden:
                # Straight after a parra-call, the best reading of a doubtful "blue out" is good enough.
                return self._step(state, Swap(out=Colour(named)), now)
            case "listening", Heard() as sound:
                return self._sound(state, sound, now)
            case "listening", HeardUpTo() | Silence() | Din() | Playback() as event:
                return self._listen(state, event, now)
            case "listening", Swap(out=out):
                known = hidden.after_swap(game.known, out)
                # With a card down and no call heard for it, the parra-call was missed.
                missed = bool(state.cards) and not state.swapping
                return idle(replace(state, game=(advance(game) if missed else game).knowing(known)), now)
            case "listening", Next():
                return self.halt(replace(state, game=advance(game)), now)
            case "listening", EndRound():
                return Real(game.next_round([game.player]), state.turns)
            case "between", StartRound() | Next() | GoOn():
                return idle(replace(state, game=replace(game, starter=game.player)), now)
            case "listening" | "race", Raced() as race:
                return self._race(state, race, now)
            case _, Decide(fair=fair, turn=number):
                return self._decide(state, fair, number or len(state.turns), now)
            case _, Losers(seats=seats) if self.seated(*seats):
                return self._losers(state, seats, now)
            case _, SetPlayer(seat=seat) if self.seated(seat):
                return self.halt(replace(state, game=replace(game, player=seat)), now)
            case _, SetPawns(colours=colours) if len(set(colours)) == 2:
                known = hidden.begin(frozenset(colours), self.house.identical_animals)
                return self.halt(replace(state, game=game.knowing(known)), now)
            case _, Won(seat=seat) if self.seated(seat):
                return Real(game, state.turns, winner=seat)
        return state

    def view(self, state: Real) -> ParrattleView:
        game, phase, window = state.game, state.phase, state.window
        clock = None
        if window and math.isfinite(window.error):
            shown = window.shown + window.error if state.guessed else window.shown
            clock = ClockView(shown, self.players[game.player].rules.limit, state.guessed)
        can = [] if phase == "over" else [*_ACTIONS.get(phase, []), "losers", "player", "pawns", "won"]
        if can and state.turns:
            can.append("decide")
        view = self.shared_view(state, _PROMPTS.get(phase, "parrattle-prompt-turn"), can, [None] * game.seats)
        maybe = frozenset().union(*game.known.likeliest) - state.forbidden
        return replace(view, clock=clock, maybe_forbidden=in_order(maybe))

    def _open(self, state: Real) -> OpenTurn[HiddenGame]:
        game, number = state.game, len(state.turns) + 1 - state.waiting
        return OpenTurn(number, game.player, self.players, Hidden(game.known), game, state.window, state.guessed)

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
            if turn := last.taken_back(sound, self.players):
                return conclude(state, turn, now)
            state = reconsidered(state, sound)
        if sound.kind is Kind.SWAP:
            # It may also be a colour under someone's talk, so it stays among the turn's sounds.
            state = replace(state, game=state.game.knowing(hidden.maybe_swapped(state.game.known)))
        if sound.source is Origin.TAP:
            return self._listen(state, sound, now)
        count = state.count
        if count.card and (sound.kind is Kind.CLUCK or count.seat(len(self.players)) != state.game.player):
            return self._card(state, sound.start, sure=False)
        assert state.window
        if sound.kind in (Kind.CALL, Kind.CLUCK) and sound.start > state.window.shown + state.window.reaction:
            if not count.call and (sound.kind is Kind.CLUCK or not state.cards):
                return blurred(state)
            state = self._recounted(state, sound.start - _CARD_ERROR)
        return self._listen(state, sound, now)

    def _recounted(self, state: Real, now: float) -> Real:
        """Moves to the player whom the count gives the latest sound to, if it gives it to anyone."""
        seat, game = state.count.seat(len(self.players)), state.game
        if not state.count.took_it or seat == game.player:
            return state
        if seat == advance(game).player and (state.cards or state.waiting):
            return replace(conclude(state, self._open(state).ruled(_MISSED), now), count=state.count)
        return blurred(replace(state, game=replace(game, player=seat)))

    def _listen(self, state: Real, event: Heard | HeardUpTo | Silence | Din | Playback, now: float) -> Real:
        assert state.window
        window = state.window.with_event(event)
        if window is not state.window:
            state = replace(state, window=window)
        # Anything but one card since the last call means that a sound was missed, or was not what it seemed.
        heard = self._open(state if len(state.cards) == 1 else blurred(state))
        if not (turn := heard.rule(now)):
            return state
        untimed = state.guessed or not state.sure_card
        if turn.ruling.heard is None and untimed and turn.ruling.reason is not Reason.STUTTER:
            why = Message("parrattle-why-card-unheard", player=self.names[turn.seat])
            question = replace(turn, ruling=Ruling(Verdict.UNSURE, why), game=state.game)
            return replace(idle(state, now), turns=(*state.turns[: turn.number - 1], question), waiting=True)
        return conclude(state, turn, now)

    def _race(self, state: Real, race: Raced, now: float) -> Real:
        # With the cards unseen, one player alone may have shouted, or buzzed, by mistake.
        if len({sound.channel for sound in race.sounds if is_shout(sound)}) < 2:
            return state
        if state.window:  # The race runs from its own start, not from the last call.
            turn = replace(self._open(state).unruled(), due=RACE, window=Window(race.shown))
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
        turn = ended or self._open(state).unruled()
        if turn.race:
            return conclude(state, turn.overruled(lost_by(seats, self.players)), now)
        losers = tuple(sorted(set(seats)))
        why = Message("parrattle-why-table-pile", players=listed(self.names[seat] for seat in losers))
        return conclude(state, turn.overruled(Ruling(Verdict.FOUL, why, losers=losers)), now)
