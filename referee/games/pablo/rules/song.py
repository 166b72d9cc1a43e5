"""One song: the cards that are laid on it, the token, the tomato, and what each player gets out of it.

A move that is not allowed gives back the very same song.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from referee.games.pablo.rules.cards import Card, Cards
from referee.games.pablo.rules.score import Score, score

HAND = 5
"""Cards in a full hand, and so the most that one player can lay."""
STAKE = 3
"""Points that the thrower of the tomato gains or loses."""


class Token(StrEnum):
    """The singer's onomatopoeia token."""

    KEPT = "kept"
    PLAYED = "played"
    WRONG = "wrong"
    """Played on a song with no mouth noise: it is spent, and doubles nothing."""


class Fault(StrEnum):
    NOT_SUNG = "not-sung"
    NOT_THE_LYRIC = "not-the-lyric"
    TOKEN = "token"


@dataclass(frozen=True)
class Tomato:
    thrower: int | None
    """None is the referee or the whole table, who have no points at stake."""
    target: int
    fault: Fault
    card: int | None = None
    """Which of the target's cards was not sung, by its place among those laid."""
    just: bool | None = None
    """None until it has been ruled on."""


@dataclass(frozen=True)
class Line:
    """What one player gets out of a song."""

    seat: int
    score: Score
    """Of their cards, before any tomato."""
    gain: int
    """All told."""
    stake: int = 0
    """Won or lost by throwing the tomato."""


@dataclass(frozen=True)
class Song:
    singer: int
    laid: tuple[Cards, ...]
    """By seat. Anyone but the singer who has laid a card is singing along."""
    token: Token = Token.KEPT
    tomato: Tomato | None = None

    @property
    def hit(self) -> int | None:
        """The target of a just tomato."""
        return self.tomato.target if self.tomato and self.tomato.just else None

    @property
    def seats(self) -> list[int]:
        """Clockwise from the singer."""
        return [(self.singer + step) % len(self.laid) for step in range(len(self.laid))]


def _line(song: Song, seat: int) -> Line:
    own = score([card.level for card in song.laid[seat]], seat == song.singer and song.token is Token.PLAYED)
    stake = 0
    if song.tomato and song.tomato.thrower == seat and song.tomato.just is not None:
        stake = STAKE if song.tomato.just else -STAKE
    return Line(seat, own, (0 if seat == song.hit else own.points) + stake, stake)


def tally(song: Song) -> tuple[Line, ...]:
    """For each player who has laid a card or had points at stake, from the singer on."""
    lines = (_line(song, seat) for seat in song.seats)
    return tuple(line for line in lines if line.score.values or line.stake)


def begin(singer: int, players: int) -> Song:
    return Song(singer, ((),) * players)


def _with_cards(song: Song, seat: int, cards: Cards) -> Song:
    return replace(song, laid=(*song.laid[:seat], cards, *song.laid[seat + 1 :]))


def lay(song: Song, seat: int, card: Card) -> Song:
    cards = song.laid[seat]
    return song if song.tomato or len(cards) >= HAND else _with_cards(song, seat, (*cards, card))


def take_back(song: Song, seat: int, place: int) -> Song:
    cards = song.laid[seat]
    return song if song.tomato or place >= len(cards) else _with_cards(song, seat, cards[:place] + cards[place + 1 :])


def throw(song: Song, tomato: Tomato) -> Song:
    """There is one tomato, and the first to throw has it."""
    cards = song.laid[tomato.target]
    named = {
        Fault.NOT_SUNG: tomato.card is not None and tomato.card < len(cards),
        Fault.NOT_THE_LYRIC: tomato.card is None and bool(cards),
        Fault.TOKEN: tomato.card is None and tomato.target == song.singer and song.token is Token.PLAYED,
    }
    allowed = song.laid[song.singer] and not song.tomato and tomato.thrower != tomato.target and named[tomato.fault]
    return replace(song, tomato=tomato) if allowed else song


def ruled(song: Song, just: bool) -> Song:
    """If no tomato was thrown, a just one is the whole table's, at the singer."""
    tomato = song.tomato or Tomato(None, song.singer, Fault.NOT_THE_LYRIC, just=False)
    return song if tomato.just == just else replace(song, tomato=replace(tomato, just=just))
