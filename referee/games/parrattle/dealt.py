"""A game that the referee deals. It knows every card, so it judges everything.

    ready --turn--> showing --CardShown--> listening --> ready | swap | unsure | race | over

A card is `showing` until a screen reports that it can be seen, and again after a pause: no card is timed unseen.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from referee.core.actions import Decide, GoOn, Next
from referee.core.events import CardShown, Din, Heard, HeardUpTo, Playback, Silence
from referee.core.umpire import Entry, Tip
from referee.core.window import REACTION, Window
from referee.games.parrattle.actions import Losers, Raced, Swap, TurnCard
from referee.games.parrattle.coaching import before_a_card
from referee.games.parrattle.rules.cards import PARRA_COLOURS, Colour, Pawns
from referee.games.parrattle.rules.game import Game, accept, deal, due, lay, swap, take_piles
from referee.games.parrattle.rules.race import lost_by
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.turns import Known, OpenTurn, Turn
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.games.parrattle.views import ClockView, ParrattleView, PileView, card_view

DISPLAY_ERROR = 0.03
"""The ± on a card's moment, in seconds: two frames of a screen."""
_PROMPTS = {
    "ready": "parrattle-prompt-ready",
    "swap": "parrattle-prompt-swap",
    "unsure": "parrattle-prompt-unsure",
    "over": "parrattle-prompt-over",
}
_ACTIONS = {"ready": ["turn"], "swap": ["swap"]}


@dataclass(frozen=True)
class Position:
    game: Game
    card_up: bool = False
    """A card is waiting for its call."""


@dataclass(frozen=True)
class Dealt(Position):
    window: Window | None = None
    turns: tuple[Turn[Game], ...] = ()
    fresh: bool = False
    """The last turn was ruled in this stretch of sound, so a sound that is reported late can still belong to it."""

    @property
    def position(self) -> Position:
        return Position(self.game, self.card_up)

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
    game, now = turn.game, state.game
    if turn.ruling.verdict is Verdict.FAIR:
        game = accept(game, turn.due, turn.ruling.heard)
    elif turn.ruling.verdict is Verdict.FOUL:
        # Cards laid since go with the piles, unless one was somebody's last: that one has still to be called.
        if now.round == game.round and all(hand for seat, hand in enumerate(now.hands) if seat != turn.seat):
            game = replace(game, hands=now.hands, laid=now.laid)
        game = take_piles(game, turn.takers)
    return Dealt(game, turns=(*state.turns[: turn.number - 1], turn), fresh=not turn.by_table)


class DealtUmpire(ParrattleUmpire[Dealt]):
    stored = Position, Turn[Game]

    def start(self) -> Dealt:
        opening, each = self.opening, self.house.cards_each
        return Dealt(deal(opening.deck, len(self.players), each, frozenset(opening.forbidden), opening.first))

    def restore(self, position: Position, turns: tuple[Turn[Game], ...]) -> Dealt:
        game = position.game
        if len(game.hands) != len(self.players) or not self.seated(game.player, game.starter):
            raise ValueError("the hands do not fit the table")
        return Dealt(game, position.card_up, turns=turns)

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
                return replace(state, window=Window(time, DISPLAY_ERROR))
            case _, Heard() as sound if turn := self._taken_back(state, sound):
                return _conclude(state, turn)
            case "listening", Heard() | HeardUpTo() | Silence() | Din() | Playback() as event:
                heard = self._open(state).hearing(event)
                if turn := heard.rule(now):
                    return _conclude(state, turn)
                return state if heard.window is state.window else replace(state, window=heard.window)
            case "swap", Swap(out=out, into=into):
                game = swap(state.game, out, into)
                return state if game is state.game else replace(state, game=game)
            case "swap", Heard(swap_out=str(named)):
                # Only two answers fit here, and the result is announced, so the best reading is good enough.
                return self.step(state, Swap(out=Colour(named)), now)
            case "listening" | "race", Raced() as race if (turn := self._latest(state)) and turn.race and turn.window:
                decided = self.raced(turn, race)
                return _conclude(state, decided or turn) if decided or state.card_up else state
            case "unsure", Next() | GoOn():
                return self._decide(state, True, None)
            case _, Decide(fair=fair, turn=number):
                return self._decide(state, fair, number)
            case _, Losers(seats=seats) if self.seated(*seats) and (turn := self._latest(state)) and turn.race:
                return _conclude(state, turn.overruled(lost_by(seats, self.players)))
        return state

    def tips(self, state: Dealt) -> Iterable[Tip]:
        return before_a_card(state.game, self.house) if state.phase in ("ready", "swap") else ()

    def ranks(self, state: Dealt) -> Sequence[float]:
        return [-1 if seat == state.winner else len(hand) for seat, hand in enumerate(state.game.hands)]

    def view(self, state: Dealt) -> ParrattleView:
        game, phase, latest = state.game, state.phase, self._latest(state)
        can = _ACTIONS.get(phase, []) + (["losers" if latest.race else "decide"] if latest else [])
        return replace(
            self.shared_view(state, _PROMPTS.get(phase, "parrattle-prompt-call"), can, [*map(len, game.hands)]),
            swap_in=game.swap_in,
            swap_choices=[colour for call, colour in PARRA_COLOURS.items() if game.swap_in and call in game.previous],
            piles=[PileView(card_view(pile[-1] if pile else None), len(pile)) for pile in game.piles],
            played=(len(game.laid) - 1) % 2 if game.laid else None,
            clock=ClockView(state.window.shown, self.players[game.player].rules.limit) if state.window else None,
        )

    def _open(self, state: Dealt) -> OpenTurn[Game]:
        game = state.game
        cards = Known(game.laid[-1], due(game, self.house.identical_animals))
        return OpenTurn(len(state.turns) + 1, game.player, self.players, cards, game, state.window)

    def _latest(self, state: Dealt) -> Turn[Game] | None:
        """The turn of the card that is up, with no ruling yet, or else the last one."""
        if state.card_up:
            return self._open(state).unruled()
        return state.turns[-1] if state.turns else None

    def _taken_back(self, state: Dealt, sound: Heard) -> Turn[Game] | None:
        if not state.fresh or (state.window and sound.start > state.window.shown + REACTION):
            return None
        return state.turns[-1].taken_back(sound, self.players)

    def _decide(self, state: Dealt, fair: bool, number: int | None) -> Dealt:
        """With no number, the table means the last verdict if it differs from that, and else the card that is up."""
        wanted = Verdict.FAIR if fair else Verdict.FOUL
        for turn in (*state.turns[-1:], self._latest(state)) if number is None else state.turns[number - 1 : number]:
            if turn and not turn.race and turn.ruling.verdict is not wanted:
                return _conclude(state, turn.decided(fair))
        return state
