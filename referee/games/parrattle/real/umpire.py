"""The umpire of a game with real cards. It needs no touch, and no question of its own holds up play."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from referee.core.actions import Action, Decide, GoOn, Next, SetPlayer
from referee.core.events import Heard, HeardUpTo, Kind, Origin
from referee.core.messages import Message
from referee.core.umpire import Cue, Entry, Tip
from referee.core.window import Window
from referee.games.parrattle.actions import EndRound, Losers, MoveMark, Raced, SetPawns, StartRound, Swap, Won
from referee.games.parrattle.coaching import before_a_round
from referee.games.parrattle.real import table
from referee.games.parrattle.real.follower import Follower
from referee.games.parrattle.real.following import followed
from referee.games.parrattle.real.news import unprompted
from referee.games.parrattle.real.stacks import Stacks
from referee.games.parrattle.real.state import HiddenGame, Position, Real
from referee.games.parrattle.rules.cards import in_order
from referee.games.parrattle.rules.game import hand_size
from referee.games.parrattle.rules.hidden import Knowledge
from referee.games.parrattle.rules.race import is_shout
from referee.games.parrattle.setup import full_deck
from referee.games.parrattle.turns import RACE, Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.games.parrattle.views import ClockView, ParrattleView

_GLANCE, _SETTLED = 0.3, 20.0
"""Seconds between looks at the stories while nothing is heard, and after which time alone changes none of them."""
_PROMPTS = {"between": "parrattle-prompt-between", "over": "parrattle-prompt-over"}
_ACTIONS = {"between": ["start-round"], "listening": ["end-round", "swap", "next"]}


class RealUmpire(ParrattleUmpire[Real]):
    tells_voices_apart = True
    stored = Position, Turn[HiddenGame]

    def start(self) -> Real:
        known = Knowledge.told(frozenset(self.opening.forbidden), self.house.identical_animals)
        seats, first = len(self.players), self.opening.first
        stacks = Stacks((hand_size(len(full_deck()), seats, self.house.cards_each),) * seats, exact=True)
        return self.restore(Position(HiddenGame(known, seats, first, first, stacks=stacks), False, None), ())

    def restore(self, position: Position, turns: tuple[Turn[HiddenGame], ...]) -> Real:
        game, seats = position.game, len(self.players)
        if (
            game.seats != seats
            or len(game.stacks.hands) not in (0, seats)
            or not self.seated(game.player, game.starter)
        ):
            raise ValueError("the seats do not fit the table")
        return Real(follower=Follower(self.players, ()), turns=turns, **vars(position)).restarted(0.0)

    def halt(self, state: Real, now: float) -> Real:
        return replace(state.restarted(now), lesson=None, looked=now, news=())

    def rematch(self, state: Real) -> "RealUmpire":
        """The winner starts, with the pawns as they stand."""
        pawns = tuple(in_order(state.game.known.likeliest[0]))
        return RealUmpire(replace(self.opening, first=state.winner or 0, forbidden=pawns))

    def spoken(self, sound: Heard) -> Action | None:
        # "Blue out" is weighed like any other sound, as it may be part of an argument.
        return None if sound.swap_out else super().spoken(sound)

    def step(self, state: Real, entry: Entry, now: float) -> Real:
        if isinstance(entry, Action):
            after = self._act(state, entry, now)
            return state if after is state else replace(after, news=tuple(super().cues(state, after)))
        if state.winner is not None and state.declared:
            return state
        if isinstance(entry, HeardUpTo):
            heard = state.follower.sounds[-1].end if state.follower.sounds else -math.inf
            stale = state.looked < heard + _SETTLED and now >= state.looked + _GLANCE
            return self._looked(state, now) if stale else state
        if (follower := state.follower.after(entry)) is state.follower:
            return state
        state = replace(state, follower=follower, news=())
        if not isinstance(entry, Heard):
            return state
        if entry.source is Origin.TAP:
            return self._looked(state, entry.start)
        return state if entry.kind is Kind.NOISE else replace(state, looked=-math.inf)

    def cues(self, before: Real, after: Real) -> list[Cue]:
        return [*after.news]

    def lesson(self, before: Real, after: Real) -> tuple[int, float] | None:
        return after.lesson if after.lesson != before.lesson else None

    def tips(self, state: Real) -> Iterable[Tip]:
        return before_a_round(self.house) if state.phase == "between" else ()

    def hint(self, before: Real, after: Real) -> tuple[int, Message] | None:
        """Not for a slip that was found only when the next round had begun."""
        return super().hint(before, after) if any(cue.kind == "foul" for cue in after.news) else None

    def ranks(self, state: Real) -> Sequence[float]:
        """A count that may have drifted puts nobody behind another."""
        stacks = state.game.stacks.taken(state.takers)
        counted = stacks.exact and state.winner is not None and stacks.hands[state.winner] == 0
        return [-1 if seat == state.winner else stacks.hands[seat] if counted else 0 for seat in self.people()]

    def view(self, state: Real) -> ParrattleView:
        game, phase = state.game, state.phase
        clock = None if state.card is None else ClockView(state.card, self.players[game.player].rules.limit)
        can = [*_ACTIONS.get(phase, []), "losers", "player", "pawns", "won"] if phase != "over" else []
        if state.turns and not (phase == "over" and state.declared):
            can.append("decide")
        stacks = game.stacks.taken(state.takers)
        prompt = _PROMPTS.get(phase, "parrattle-prompt-turn")
        return replace(
            self.shared_view(state, prompt, can, stacks.hands or [None] * game.seats),
            clock=clock,
            maybe_forbidden=in_order(frozenset().union(*game.known.likeliest) - state.forbidden),
            estimated=not stacks.exact,
            maybe_winner=state.maybe_winner,
        )

    def _looked(self, state: Real, now: float) -> Real:
        after = followed(state, now)
        return replace(after, news=tuple(unprompted(state, after, self.names, now)))

    def _act(self, state: Real, action: Action, now: float) -> Real:
        game = state.game
        match state.phase, action:
            case "over", _ if state.declared:
                return state
            case _, Decide(fair=fair, turn=number):
                return table.decide(state, fair, number, now)
            case _, MoveMark(turn=number) if number <= len(state.turns):
                return table.move_mark(state, action, now)
            case _, Losers(seats=seats) if self.seated(*seats):
                return table.give_piles(state, seats, now)
            case _, Won(seat=seat) if self.seated(seat) and seat != state.winner:
                return replace(state, winner=seat, declared=True, maybe_winner=None, card=None)
            case "over", _:
                return state
            case "listening", Swap(out=out):
                return table.swap(state, out, now)
            case "listening", Next():
                return table.set_player(state, (game.player + 1) % game.seats, now)
            case "listening", EndRound():
                return replace(state, round_on=False).restarted(now)
            case "between", StartRound() | Next() | GoOn():
                return table.start_round(state, now)
            case _, Raced() as race:
                return self._race(state, race, now)
            case _, SetPlayer(seat=seat) if self.seated(seat):
                return table.set_player(state, seat, now)
            case _, SetPawns(colours=colours) if len(set(colours)) == 2:
                return table.set_pawns(state, frozenset(colours), now)
        return state

    def _race(self, state: Real, race: Raced, now: float) -> Real:
        # With the cards unseen, one player alone may have shouted, or buzzed, by mistake.
        if len({sound.channel for sound in race.sounds if is_shout(sound)}) < 2:
            return state
        if state.racing:
            decided = self.raced(state.turns[-1], race)
            return table.lost(state, decided, now) if decided else state
        if not state.round_on:
            return state
        turn = replace(table.unruled(state, state.game.player, now), due=RACE, window=Window(race.shown))
        return table.lost(state, self.raced(turn, race) or turn, now)
