"""A game that the referee dealt."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from referee.store.upgrade.v1.log import Action, Entry, Event, Heard, Json
from referee.store.upgrade.v1.parrattle.calls import (
    COLOURS,
    FACES,
    PARRA,
    Card,
    Due,
    Pawns,
    right_call,
    why,
)
from referee.store.upgrade.v1.parrattle.table import ParrattleReader, Turn, clockwise, lost_by, open_race
from referee.store.upgrade.v1.parrattle.turn import (
    REACTION,
    Ruling,
    Window,
    rule_turn,
)

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Game:
    hands: tuple[Cards, ...]
    forbidden: Pawns
    player: int = 0
    starter: int = 0
    laid: Cards = ()
    previous: frozenset[str] = frozenset()
    swap_in: str | None = None
    round: int = 1
    winner: int | None = None


def lay(game: Game) -> Game:
    hands = list(game.hands)
    card = hands[game.player][0]
    hands[game.player] = hands[game.player][1:]
    return replace(game, hands=tuple(hands), laid=(*game.laid, card))


def due(game: Game, animals: bool = True) -> Due:
    other = game.laid[-2] if len(game.laid) > 1 else None
    return right_call(game.laid[-1], other, game.forbidden, game.previous, animals)


def pass_turn(game: Game) -> Game:
    return replace(game, player=(game.player + 1) % len(game.hands))


def accept(game: Game, right: Due, call: str | None) -> Game:
    previous = frozenset({call}) if call in right.calls else right.calls
    game = replace(game, previous=previous)
    if not game.hands[game.player]:
        return replace(game, winner=game.player)
    if right.rule == "parra":
        return replace(game, swap_in=PARRA[min(previous)])
    return pass_turn(game)


def swap(game: Game, out: str, into: str | None = None) -> Game:
    into = into or game.swap_in
    if game.swap_in is None or into is None or out not in game.forbidden or (f"parra-{into}" not in game.previous):
        return game
    forbidden = game.forbidden - {out} | {into}
    return pass_turn(replace(game, forbidden=forbidden, previous=frozenset({f"parra-{into}"}), swap_in=None))


def take_piles(game: Game, takers: Collection[int]) -> Game:
    order = clockwise(takers, game.starter)
    sharers = sorted(order, key=lambda seat: bool(game.hands[seat])) if len(game.laid) < len(order) else order
    hands = list(game.hands)
    for place, seat in enumerate(sharers):
        hands[seat] += game.laid[place :: len(order)]
    winner = None if hands[game.player] else game.player
    return Game(tuple(hands), game.forbidden, order[0], order[0], round=game.round + 1, winner=winner)


_DISPLAY_ERROR = 0.03


@dataclass(frozen=True)
class Dealt:
    game: Game
    card_up: bool = False
    window: Window | None = None
    turns: tuple[Turn, ...] = ()
    fresh: bool = False

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        if self.card_up:
            return "listening" if self.window else "showing"
        if self.turns and self.turns[-1].ruling.verdict == "unsure":
            return "race" if self.turns[-1].race else "unsure"
        return "swap" if self.game.swap_in else "ready"


def _conclude(state: Dealt, turn: Turn) -> Dealt:
    game, now = (turn.position, state.game)
    if turn.ruling.verdict == "fair":
        game = accept(game, turn.due, turn.ruling.heard)
    elif turn.ruling.verdict == "foul":
        if now.round == game.round and all((hand for seat, hand in enumerate(now.hands) if seat != turn.seat)):
            game = replace(game, hands=now.hands, laid=now.laid)
        game = take_piles(game, turn.takers)
    return Dealt(game, turns=(*state.turns[: turn.number - 1], turn), fresh=not turn.by_table)


class DealtReader(ParrattleReader[Dealt]):
    def __init__(self, setup: Json) -> None:
        super().__init__(setup)
        deck, seats = [FACES[card] for card in setup["deck"]], len(self.players)
        dealt = deck[: seats * (self.rules[0].cards_each or len(deck) // seats)]
        hands = tuple(tuple(dealt[seat::seats]) for seat in range(seats))
        self.state = Dealt(Game(hands, frozenset(setup["forbidden"]), setup["first"], setup["first"]))

    def game(self, position: Game) -> Json:
        return vars(position) | {
            "hands": [[card.code for card in hand] for hand in position.hands],
            "laid": [card.code for card in position.laid],
            "forbidden": sorted(position.forbidden),
            "previous": sorted(position.previous),
        }

    def position(self, state: Dealt) -> Json:
        return {"game": self.game(state.game), "card_up": state.card_up}

    def halt(self, state: Dealt, now: float) -> Dealt:
        return replace(state, window=None, fresh=False)

    def undoable(self, before: Dealt, after: Dealt) -> bool:
        return False

    def step(self, state: Dealt, entry: Entry, now: float) -> Dealt:
        match (state.phase, entry):
            case ["ready", Action(type="turn") | Action(type="next")]:
                return replace(state, game=lay(state.game), card_up=True)
            case ["showing", Event(event="CardShown", time=time)]:
                return replace(state, window=Window(time, _DISPLAY_ERROR))
            case [_, Heard() as sound] if turn := self._taken_back(state, sound):
                return _conclude(state, turn)
            case ["listening", Heard() | Event(event="HeardUpTo" | "Silence" | "Playback") as event]:
                return self._listen(state, event, now)
            case ["swap", Action(type="swap", out=out, into=into)] if {out, into} <= {*COLOURS, None}:
                game = swap(state.game, out, into)
                return state if game is state.game else replace(state, game=game)
            case ["swap", Heard(kind="swap", text=str(out))]:
                return self.step(state, Action(type="swap", out=out, into=None), now)
            case ["listening" | "race", Action(type="raced") as race] if (
                (turn := self._latest(state)) and turn.race and turn.window
            ):
                return self._race(state, turn, race)
            case ["unsure", Action(type="next") | Action(type="go-on")]:
                return self._decide(state, True, None)
            case [_, Action(type="decide", fair=fair, turn=number)]:
                return self._decide(state, fair, number)
            case [_, Action(type="losers", seats=seats)] if (
                self.seated(*seats) and (turn := self._latest(state)) and turn.race
            ):
                return _conclude(state, replace(turn, ruling=lost_by(seats, self.players), by_table=True))
        return state

    def _turn(self, state: Dealt, ruling: Ruling) -> Turn:
        game = state.game
        right, limit = (due(game, self.animals), self.rules[game.player].limit)
        return Turn(len(state.turns) + 1, game.player, game.laid[-1], right, state.window, limit, ruling, game)

    def _latest(self, state: Dealt) -> Turn | None:
        if state.card_up:
            return self._turn(state, Ruling("unsure", why("who-was-slowest")))
        return state.turns[-1] if state.turns else None

    def _taken_back(self, state: Dealt, sound: Heard) -> Turn | None:
        if not state.fresh or (state.window and sound.start > state.window.shown + REACTION):
            return None
        return state.turns[-1].taken_back(sound, self.rules[state.turns[-1].seat])

    def _listen(self, state: Dealt, event: Entry, now: float) -> Dealt:
        assert state.window
        window, right = (state.window.with_event(event), due(state.game, self.animals))
        if window is not state.window:
            state = replace(state, window=window)
        if right.rule == "race":
            race = open_race(window)
            over = race.heard or window.ran_out(max(rules.limit for rules in self.rules), now)
            ruling = race if over else None
        else:
            ruling = rule_turn(window, right, self.rules[state.game.player], now)
        return _conclude(state, self._turn(state, ruling)) if ruling else state

    def _race(self, state: Dealt, turn: Turn, race: Action) -> Dealt:
        if decided := self.raced(turn, race):
            return _conclude(state, decided)
        opened = replace(turn, ruling=Ruling("unsure", why("who-was-slowest")))
        return _conclude(state, opened) if state.card_up else state

    def _decide(self, state: Dealt, fair: bool, number: int | None) -> Dealt:
        wanted = "fair" if fair else "foul"
        for turn in (*state.turns[-1:], self._latest(state)) if number is None else state.turns[number - 1 : number]:
            if turn and (not turn.race) and (turn.ruling.verdict != wanted):
                return _conclude(state, turn.decided(fair))
        return state
