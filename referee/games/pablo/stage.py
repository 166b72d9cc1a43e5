"""What both kinds of game have: a song on its way from its first note to its ruling, and the turns so far."""

from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from referee.games.pablo.deck import LONGEST_WORD
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.song import Song
from referee.games.pablo.rules.spelling import plain_key
from referee.games.pablo.setup import Opening
from referee.match.actions import CardHeard, SongHeard

Position = TypeVar("Position", bound=Game | Hasty)


@dataclass(frozen=True)
class Performance:
    song: Song
    began: float
    """On the audio clock. It tells this song from any other."""
    singing: bool = True
    broken: bool = False
    """The game was stopped in the middle of it, so some of it may not have been heard."""
    heard: SongHeard | None = None
    """None while the referee has yet to look for the cards that are laid."""
    span: tuple[float, float] | None = None
    """Where its sound lies, on the audio clock."""
    closing: bool = False
    """Nobody threw the tomato, and the referee, which may, is still listening."""
    judge: Literal["referee", "arbiter", "table"] | None = None
    why: str = ""
    """The ruling's reason, or the question for the arbiter."""


@dataclass(frozen=True)
class Turn(Generic[Position]):
    number: int
    seat: int | None
    before: Position
    after: Position
    performance: Performance | None = None
    """None where the audience was asked, or a Hasty card passed."""


@dataclass(frozen=True)
class Table(Generic[Position]):
    game: Position
    open: Performance | None = None
    turns: tuple[Turn[Position], ...] = ()

    @property
    def latest(self) -> Performance | None:
        """The song that is on, or else that of the last turn."""
        return self.open or (self.turns[-1].performance if self.turns else None)

    def then(self, seat: int | None, after: Position, performance: Performance | None = None) -> "Table[Position]":
        return Table(after, None, (*self.turns, Turn(len(self.turns) + 1, seat, self.game, after, performance)))


def with_hearing(table: Table[Position], heard: SongHeard) -> Table[Position]:
    """A song may have been scored before the referee had made out its words."""
    old = table.latest
    if not old or old.began != heard.began or old.singing or old.heard:
        return table
    if not heard.deaf and [*map(len, heard.cards)] != [*map(len, old.song.laid)]:
        return table
    new = replace(old, heard=heard, span=heard.span or old.span)
    if table.open:
        return replace(table, open=new)
    return replace(table, turns=(*table.turns[:-1], replace(table.turns[-1], performance=new)))


def was_sung(opening: Opening, performance: Performance, seat: int, place: int) -> tuple[bool | None, str]:
    """The referee's finding on one laid card, and its reason. None is a question for the arbiter."""
    heard, card = performance.heard, performance.song.laid[seat][place]
    word = card.word(opening.language)
    if not heard or heard.deaf:
        return None, f"Was “{word}” sung? {heard.deaf if heard else 'The referee did not hear.'}"
    found: CardHeard = heard.cards[seat][place]
    if found.met:
        return True, f"“{word}” was sung" + (f", as “{found.word}”." if found.word and found.word != word else ".")
    if found.met is None:
        return None, f"Was “{word}” sung? {_doubt(card, found)}"
    if performance.broken:
        return None, f"Was “{word}” sung? The game stopped during the song, so the referee may have missed it."
    return False, f"Nothing in the song meets “{word}”."


def _doubt(card: Card, found: CardHeard) -> str:
    if found.shared:
        return f"The referee heard “{found.word}” once, and two cards need it."
    if found.word:
        return f"The referee heard something like “{found.word}”, and is not sure."
    if card.level is Level.WILD and not (card.members_en or card.members_pt):
        return "The referee has no list for that wild."
    return "The referee is not sure." if card.en and card.pt else "The referee knows it in only one language."


def named_card(opening: Opening, name: str) -> Card | None:
    """By its number in the deck or, with real cards, as it is written: `dragão:hard`."""
    if name.isdecimal():
        return opening.cards[int(name)] if int(name) < len(opening.cards) else None
    word, _, level = name.partition(":")
    if opening.mode != "real" or not (key := plain_key(word)) or len(word) > LONGEST_WORD:
        return None
    known = [card for card in opening.cards if key in (plain_key(card.en), plain_key(card.pt))]
    if level not in list(Level):
        return known[0] if known and not level else None
    if alike := [card for card in known if (card.level is Level.WILD) == (level == Level.WILD)]:
        return replace(alike[0], level=Level(level))
    # Which language it is in takes a lexicon, so that waits until the word is looked for.
    return Card(Level(level), en=word) if opening.language == "en" else Card(Level(level), pt=word)
