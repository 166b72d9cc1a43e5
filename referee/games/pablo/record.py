"""How a record holds a position and a turn, and the checks that tell a damaged one.

A field that has its default is left out. A pile is a list in which a card is its number in the opening, and
`[first, last]` stands for a run of numbers. A real card that the deck lacks is written out.
"""

from dataclasses import fields, is_dataclass
from itertools import groupby
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from referee.core.messages import Message
from referee.games.pablo.rules.cards import Card, Cards
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.state import Opening, Performance, Position, Turn

_PILES = frozenset({"hand", "deck", "row", "discards", "fresh", "cards"})


def _written_pile(cards: Cards, opening: Opening) -> list[object]:
    if not all(card in opening.numbers for card in cards):
        return [opening.numbers[card] if card in opening.numbers else _written(card, opening) for card in cards]
    pile: list[object] = []
    for _, pairs in groupby(enumerate(opening.numbers[card] for card in cards), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        pile += [[run[0], run[-1]]] if len(run) > 2 else run
    return pile


def _written(value: object, opening: Opening) -> object:
    match value:
        case (Card(), *_) if isinstance(value, tuple):
            return _written_pile(value, opening)
        case tuple():
            return [_written(item, opening) for item in value]
        case Message():
            return value.stored()
        case _ if is_dataclass(value):
            own = ((field, getattr(value, field.name)) for field in fields(value))
            return {field.name: _written(item, opening) for field, item in own if item != field.default}
    return value


def _read_pile(pile: list[Any], opening: Opening) -> list[object]:
    cards: list[object] = []
    for item in pile:
        if isinstance(item, dict):
            cards.append(item)
        else:
            first, last = item if isinstance(item, list) else (item, item)
            cards += [opening.cards[number] for number in range(first, last + 1)]
    return cards


def _read(stored: Any, opening: Opening, name: str = "") -> object:
    """Puts the cards in place of their numbers."""
    match name, stored:
        case "laid", list():
            return [_read_pile(pile, opening) for pile in stored]
        case "heard" | "why", _:
            return stored
        case _, list():
            return _read_pile(stored, opening) if name in _PILES else [_read(item, opening) for item in stored]
        case _, dict():
            return {name: _read(item, opening, name) for name, item in stored.items()}
    return stored


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("the record does not fit its opening")


def _check_seats(opening: Opening, *seats: int | None) -> None:
    _require(set(seats) <= {None, *range(len(opening.players))})


def _check_game(opening: Opening, game: Game | Hasty) -> None:
    _check_seats(opening, opening.arbiter)
    if isinstance(game, Hasty):
        _require(len(game.won) == len(opening.players) and len(game.deck) <= game.left)
        return
    _check_seats(opening, game.player, game.winner, *game.drawing)
    _require(len(game.seats) == len(opening.players) > 1 and game.dealt == (opening.mode == "dealt"))
    piles = game.deck, game.row, game.discards, game.fresh, *(seat.hand for seat in game.seats)
    _require(sum(map(len, piles)) == (len(opening.cards) if game.dealt else 0))
    _require(not game.dealt or game.hand_size * len(game.seats) + len(game.row) < len(opening.cards))


def _check_song(opening: Opening, game: Game | Hasty, performance: Performance) -> None:
    song, tomato = performance.song, performance.song.tomato
    _check_seats(opening, song.singer, *(line.seat for line in performance.lines))
    _require(len(song.laid) == len(opening.players) and (not performance.heard or performance.heard.fits(song)))
    if tomato:
        _check_seats(opening, tomato.thrower, tomato.target)
        _require(tomato.card in (None, *range(len(song.laid[tomato.target]))))
    if isinstance(game, Hasty):
        _require(game.left and song.laid[song.singer] == game.deck[:1])
    else:
        _require(all(map(game.holds, range(len(song.laid)), song.laid)))


def _checked(stored: Position[Any] | Turn[Any], opening: Opening) -> object:
    if isinstance(stored, Turn):
        _check_seats(opening, stored.seat)
        game, performance = stored.before, stored.performance
    else:
        game, performance = stored.game, stored.open
    _check_game(opening, game)
    if performance:
        _check_song(opening, game, performance)
    return stored


_FORM = (
    BeforeValidator(lambda stored, info: _read(stored, info.context)),
    AfterValidator(lambda stored, info: _checked(stored, info.context)),
    PlainSerializer(lambda value, info: _written(value, info.context)),
)
FULL = Annotated[Position[Game], *_FORM], Annotated[Turn[Game], *_FORM]
HASTY = Annotated[Position[Hasty], *_FORM], Annotated[Turn[Hasty], *_FORM]
