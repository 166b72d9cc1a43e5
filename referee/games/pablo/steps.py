"""What the steps of both kinds of game need: a named card, a song's hearing, and the referee's finding on a card."""

from dataclasses import replace

from referee.core.languages import LANGUAGES
from referee.core.messages import Message
from referee.games.pablo.actions import SongHeard, Written
from referee.games.pablo.deck import having
from referee.games.pablo.rules.cards import UNNAMED, Card, Level
from referee.games.pablo.state import CardHeard, Hearing, Opening, Performance, State, Turn, Variant
from referee.games.pablo.words.languages import BOX
from referee.games.pablo.words.spelling import plain_key


def named_card(opening: Opening, name: int | Written) -> Card | None:
    if isinstance(name, int):
        return opening.cards[name] if name < len(opening.cards) else None
    if opening.mode == "real" and name.word == UNNAMED and name.level:
        return Card(name.level)
    if opening.mode != "real" or not plain_key(name.word):
        return None
    known = having(name.word, opening.cards, (opening.language, *(BOX if name.level else LANGUAGES)))
    if not name.level:
        return known[0] if known else None
    if alike := [card for card in known if (card.level is Level.WILD) == (name.level is Level.WILD)]:
        return replace(alike[0], level=name.level)
    # Which language it is in takes a lexicon, so that waits until the word is looked for.
    return Card(name.level, {opening.language: name.word})


def with_hearing(state: State[Variant], report: SongHeard) -> State[Variant]:
    """A song may have been scored before the referee had made out its words."""
    old, heard = state.latest, Hearing(report.words, report.cards, report.deaf)
    if not old or old.began != report.began or old.singing or old.heard or not heard.fits(old.song):
        return state
    new = replace(old, heard=heard, span=report.span or old.span)
    if state.open:
        return replace(state, open=new)
    return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], performance=new)))


def to_overrule(state: State[Variant], fair: bool, number: int | None) -> Turn[Variant] | None:
    """That turn, or else the last, if it was a song with the other verdict."""
    number = number or len(state.turns)
    turn = state.turns[number - 1] if 0 < number <= len(state.turns) else None
    return turn if turn and turn.song and fair != (turn.song.hit is None) else None


def was_sung(
    opening: Opening, performance: Performance, heard: Hearing, seat: int, place: int
) -> tuple[bool | None, Message]:
    """The referee's finding on one laid card, and its reason. None is a question for the arbiter."""
    card = performance.song.laid[seat][place]
    if not card.words:
        return None, Message("pablo-why-no-word")
    word, doubt = card.word(opening.language), heard.deaf
    if not doubt:
        found = heard.cards[seat][place]
        if found.met and found.word and found.word != word:
            return True, Message("pablo-why-sung-as", word=word, heard=found.word)
        if found.met:
            return True, Message("pablo-why-sung", word=word)
        if found.met is False and not performance.broken:
            return False, Message("pablo-why-missing", word=word)
        doubt = _doubt(card, found)
    return None, Message("pablo-why-was-it-sung", word=word, doubt=doubt)


def _doubt(card: Card, found: CardHeard) -> Message:
    if found.met is False:
        return Message("pablo-why-stopped")
    if found.word:
        return Message("pablo-why-shared" if found.shared else "pablo-why-alike", heard=found.word)
    if card.level is Level.WILD and not card.members:
        return Message("pablo-why-no-list")
    return Message("pablo-why-unsure" if len(card.words) > 1 else "pablo-why-one-language")
