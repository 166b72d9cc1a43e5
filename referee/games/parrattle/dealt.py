"""A game that the referee deals. It knows every card, so it judges everything.

    ready --turn--> showing --CardShown--> listening --> ready | swap | unsure | race | over

A card is `showing` until a screen reports that it can be seen, and again after a pause: no card is timed unseen.
"""

from dataclasses import dataclass, replace
from typing import Any

from referee.core.events import CardShown, Heard, HeardUpTo, Kind, Playback, Silence
from referee.core.window import REACTION, Window
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import PARRA_COLOURS, Colour, Pawns, parse_card
from referee.games.parrattle.rules.game import Game, accept, deal, due, lay, swap, take_piles
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST, lost_by, open_race
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.turn import rule_turn
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.umpire import ParrattleUmpire, card_view
from referee.match.actions import Decide, GoOn, Losers, Next, Raced, Swap, TurnCard
from referee.core.umpire import Entry

_DISPLAY_ERROR = 0.03
"""The ± on a card's moment, in seconds: two frames of a screen."""
_PROMPTS = {
    "ready": "{player}, turn a card.",
    "showing": "{player}'s call.",
    "listening": "{player}'s call.",
    "swap": "{player}, which colour goes out?",
    "unsure": "Was that fair or a foul?",
    "race": WHO_WAS_SLOWEST,
    "over": "{player} wins!",
}
_ACTIONS = {"ready": ["turn"], "swap": ["swap"]}


@dataclass(frozen=True)
class Dealt:
    game: Game
    card_up: bool = False
    """A card is waiting for its call."""
    window: Window | None = None
    turns: tuple[Turn[Game], ...] = ()
    fresh: bool = False
    """The last turn was ruled in this stretch of sound, so a sound that is reported late can still belong to it."""

    @property
    def forbidden(self) -> Pawns:
        return self.game.forbidden

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        if self.card_up:
            return "listening" if self.window else "showing"
        if self.turns and self.turns[-1].ruling.verdict is Verdict.UNSURE:
            return "race" if self.turns[-1].race else "unsure"
        return "swap" if self.game.swap_in else "ready"


def _conclude(state: Dealt, turn: Turn[Game]) -> Dealt:
    """Goes on from a turn by its ruling. Turns after it, if it is an old one, are void."""
    game, now = turn.position, state.game
    if turn.ruling.verdict is Verdict.FAIR:
        game = accept(game, turn.due, turn.ruling.heard)
    elif turn.ruling.verdict is Verdict.FOUL:
        # Cards laid since go with the piles, unless one was somebody's last: that one has still to be called.
        if now.round == game.round and all(hand for seat, hand in enumerate(now.hands) if seat != turn.seat):
            game = replace(game, hands=now.hands, laid=now.laid)
        game = take_piles(game, turn.takers)
    return Dealt(game, turns=(*state.turns[: turn.number - 1], turn), fresh=not turn.by_table)


class DealtUmpire(ParrattleUmpire):
    def start(self) -> Dealt:
        opening = self.opening
        deck = [parse_card(card) for card in opening.deck]
        return Dealt(
            deal(deck, len(self.players), self.rules[0].cards_each, frozenset(opening.forbidden), opening.first)
        )

    def halt(self, state: Dealt, now: float) -> Dealt:
        return replace(state, window=None, fresh=False)

    def undoable(self, before: Dealt, after: Dealt) -> bool:
        # Undoing a verdict takes its card back too, or the clock would start again under the table's nose.
        return False

    def step(self, state: Dealt, entry: Entry, now: float) -> Dealt:
        match state.phase, entry:
            case "ready", TurnCard() | Next():
                return replace(state, game=lay(state.game), card_up=True)
            case "showing", CardShown(time=time):
                return replace(state, window=Window(time, _DISPLAY_ERROR))
            case _, Heard() as sound if turn := self._taken_back(state, sound):
                return _conclude(state, turn)
            case "listening", Heard() | HeardUpTo() | Silence() | Playback() as event:
                return self._listen(state, event, now)
            case "swap", Swap(out=out, into=into) if {out, into} <= {*Colour, None}:
                game = swap(state.game, Colour(out), Colour(into) if into else None)
                return state if game is state.game else replace(state, game=game)
            case "swap", Heard(kind=Kind.SWAP, text=str(out)):
                # Only two answers fit here, and the result is announced, so the best reading is good enough.
                return self.step(state, Swap(out=out), now)
            case "listening" | "race", Raced() as race if (turn := self._latest(state)) and turn.race and turn.window:
                return self._race(state, turn, race)
            case "unsure", Next() | GoOn():
                return self._decide(state, True, None)
            case _, Decide(fair=fair, turn=number):
                return self._decide(state, fair, number)
            case _, Losers(seats=seats) if self.seated(*seats) and (turn := self._latest(state)) and turn.race:
                return _conclude(state, replace(turn, ruling=lost_by(seats, self.players), by_table=True))
        return state

    def view(self, state: Dealt) -> dict[str, Any]:
        game, phase, latest = state.game, state.phase, self._latest(state)
        limit = self.rules[game.player].limit
        corrections = [] if latest is None else ["losers" if latest.race else "decide"]
        return self.shared_view(state) | {
            "phase": phase,
            "can": _ACTIONS.get(phase, []) + corrections,
            "prompt": _PROMPTS[phase].format(player=self.players[game.player if game.winner is None else game.winner]),
            "players": [
                {"name": name, "cards": len(hand), "limit": rules.limit}
                for name, hand, rules in zip(self.players, game.hands, self.rules, strict=True)
            ],
            "player": game.player,
            "round": game.round,
            "maybe_forbidden": [],
            "swap_in": game.swap_in,
            "swap_choices": [
                colour for call, colour in PARRA_COLOURS.items() if game.swap_in and call in game.previous
            ],
            "piles": [{"top": card_view(pile[-1] if pile else None), "count": len(pile)} for pile in game.piles],
            "played": (len(game.laid) - 1) % 2 if game.laid else None,
            "clock": {"shown": state.window.shown, "limit": limit, "guessed": False} if state.window else None,
        }

    def _turn(self, state: Dealt, ruling: Ruling) -> Turn[Game]:
        game = state.game
        right, limit = due(game, self.animals), self.rules[game.player].limit
        return Turn(len(state.turns) + 1, game.player, game.laid[-1], right, state.window, limit, ruling, game)

    def _latest(self, state: Dealt) -> Turn[Game] | None:
        """The turn of the card that is up, with no ruling yet, or else the last one."""
        if state.card_up:
            return self._turn(state, Ruling(Verdict.UNSURE, ""))
        return state.turns[-1] if state.turns else None

    def _taken_back(self, state: Dealt, sound: Heard) -> Turn[Game] | None:
        if not state.fresh or (state.window and sound.start > state.window.shown + REACTION):
            return None
        return state.turns[-1].taken_back(sound, self.rules[state.turns[-1].seat])

    def _listen(self, state: Dealt, event: Heard | HeardUpTo | Silence | Playback, now: float) -> Dealt:
        assert state.window
        window, right = state.window.with_event(event), due(state.game, self.animals)
        if window is not state.window:
            state = replace(state, window=window)
        if right.rule is Rule.RACE:
            race = open_race(window)
            over = race.heard or window.ran_out(max(rules.limit for rules in self.rules), now, closed=False)
            ruling = race if over else None
        else:
            ruling = rule_turn(window, right, self.rules[state.game.player], now)
        return _conclude(state, self._turn(state, ruling)) if ruling else state

    def _race(self, state: Dealt, turn: Turn[Game], race: Raced) -> Dealt:
        if decided := self.raced(turn, race):
            return _conclude(state, decided)
        opened = replace(turn, ruling=Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST))
        return _conclude(state, opened) if state.card_up else state

    def _decide(self, state: Dealt, fair: bool, number: int | None) -> Dealt:
        """With no number, the table means the last verdict if it differs from that, and else the card that is up."""
        wanted = Verdict.FAIR if fair else Verdict.FOUL
        for turn in (*state.turns[-1:], self._latest(state)) if number is None else state.turns[number - 1 : number]:
            if turn and not turn.race and turn.ruling.verdict is not wanted:
                return _conclude(state, turn.decided(fair))
        return state
