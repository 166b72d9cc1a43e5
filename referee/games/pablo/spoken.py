"""What spoken words do in a game with real cards. Each stands for the moves that a key would make, where they fit.

A card's word means a card only while the referee is asking for one. After a song it lays that card for whoever is
naming theirs. After "tomato!" it is the word that was not sung, and until it is named nothing has been thrown.
"""

from collections.abc import Callable
from dataclasses import replace

from referee.core.actions import Action, Next, SetPlayer
from referee.core.vocabulary import Vocabulary
from referee.games.pablo.actions import AskAudience, Lay, Pass, Said, SetToken, Sing, TakeBack, Throw, Written
from referee.games.pablo.rules.cards import UNNAMED, Card, Level
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.song import Fault, Song, Token
from referee.games.pablo.state import Opening, Performance, State
from referee.games.pablo.words.spelling import words_of

LAST_NOTE = 0.5
"""Seconds after hearing's place at the end of a song, within which a word is still the song's last."""


def with_cards(words: Vocabulary, opening: Opening) -> Vocabulary:
    """Cards are named in the language that they are shown in."""
    printed = [card.word(opening.language) for card in opening.cards]
    said = [" ".join(words_of(word)) for word in printed]
    # A transcriber writes "Stadt oder Bundesland" and "guarda-chuva" as the card does.
    written = {
        way: [word] for way, word in zip(said, printed, strict=True) if way and word not in (way, way.capitalize())
    }
    words = replace(words, written={**written, **words.written}, answers_in=opening.language)
    return words.filling("{card}", [[way] if way else [] for way in said])


def _parsed(opening: Opening, said: Said) -> tuple[str, str, int | None, Card | None]:
    """The verb, the rest, and the seat or the card that the rest names."""
    verb, _, rest = said.command.partition(" ")
    number = int(rest) if rest.isdecimal() else -1
    if verb == "level" and rest in list(Level):
        return "card", rest, None, Card(Level(rest))
    if verb in ("card", "not"):
        return verb, rest, None, opening.cards[number] if number in range(len(opening.cards)) else None
    return verb, rest, number if number in range(len(opening.players)) else None, None


def _lay(opening: Opening, seat: int | None, card: Card) -> Lay:
    return Lay(seat=seat, card=opening.numbers.get(card, Written(word=UNNAMED, level=card.level)))


def _place(song: Song, seat: int, card: Card) -> int | None:
    """A level names the first card that has it, if none was laid without its word."""
    cards = song.laid[seat]
    alike = [place for place, own in enumerate(cards) if not card.words and own.level is card.level]
    return cards.index(card) if card in cards else next(iter(alike), None)


def _holder(now: Performance, card: Card, but: int | None = None) -> tuple[int, int] | None:
    """The seat and the place of a card that has been laid."""
    places = ((seat, _place(now.song, seat, card)) for seat in (now.namer, *now.song.seats) if seat != but)
    return next(((seat, place) for seat, place in places if place is not None), None)


def _is_left(opening: Opening, song: Song, card: Card) -> bool:
    """A word that is said again is the same card, unless the deck has two."""
    return not card.words or sum(cards.count(card) for cards in song.laid) < opening.cards.count(card)


def _throwing(state: State[Game], now: Performance, thrower: int | None) -> State[Game]:
    song = now.song
    able = [seat for seat in song.seats if any(song.laid[other] for other in song.seats if other != seat)]
    if not song.laid[song.singer] or thrower not in (None, *able) or (now.throwing and thrower in (None, now.thrower)):
        return state
    thrower = able[0] if len(able) == 1 else thrower
    return replace(state, open=replace(now, throwing=True, thrower=thrower, naming=None))


def _fault(now: Performance, thrower: int, verb: str, rest: str, card: Card | None) -> Throw | None:
    song = now.song
    if verb == "card" and card and (held := _holder(now, card, but=thrower)):
        return Throw(seat=thrower, target=held[0], fault=Fault.NOT_SUNG, place=held[1])
    if (verb, rest) == ("wrong", "lyric"):
        target = next((seat for seat in (now.namer, *song.seats) if seat != thrower and song.laid[seat]), thrower)
        return Throw(seat=thrower, target=target, fault=Fault.NOT_THE_LYRIC)
    return Throw(seat=thrower, target=song.singer, fault=Fault.TOKEN) if (verb, rest) == ("token", "wrong") else None


def full(
    opening: Opening, state: State[Game], said: Said, step: Callable[[State[Game], Action], State[Game]]
) -> State[Game]:
    verb, rest, seat, card = _parsed(opening, said)
    if not (now := state.open):
        if verb in ("sings", "turn") and seat is not None:
            # The table knows best whose turn it is.
            state = state if verb == "sings" and state.game.player is None else step(state, SetPlayer(seat=seat))
            return step(state, Sing(seat=seat)) if verb == "sings" else state
        return step(state, AskAudience(seat=state.game.player)) if verb == "audience" else state
    song = now.song
    if song.tomato or now.closing:
        return state
    if verb == "token" and rest in list(Token) and not now.throwing:
        return step(state, SetToken(seat=song.singer, token=Token(rest)))
    if verb == "sings" and seat not in (None, song.singer) and not song.laid[song.singer] and not now.singing:
        return full(opening, step(state, Next()), said, step)
    if now.singing or (verb == "card" and said.start < state.ended + LAST_NOTE):
        return state
    match verb:
        case "sing" | "sings" if seat in (None, song.singer):
            return step(state, Sing(seat=song.singer))
        case "sings":
            after = step(state, Next())
            return after if after.open else full(opening, after, said, step)
        case "tomato" | "throws":
            return _throwing(state, now, seat)
        case "no" if now.throwing:
            return replace(state, open=replace(now, throwing=False, thrower=None))
        case "no" if song.laid[song.singer]:
            return step(state, Next())
        case "cards" if seat not in (None, now.namer):
            return replace(state, open=replace(now, naming=seat))
        case "not" if card and (held := _holder(now, card)) and not now.throwing:
            return step(state, TakeBack(seat=held[0], place=held[1]))
        case _ if now.throwing:
            throw = None if now.thrower is None else _fault(now, now.thrower, verb, rest, card)
            return step(state, throw) if throw else state
        case "card" if card and _is_left(opening, song, card):
            return step(state, _lay(opening, now.namer, card))
    return state


def hasty(
    opening: Opening, state: State[Hasty], said: Said, step: Callable[[State[Hasty], Action], State[Hasty]]
) -> State[Hasty]:
    verb, _, seat, card = _parsed(opening, said)
    game, now = state.game, state.open
    match verb:
        case "sings" if seat is not None:
            return step(state, Sing(seat=seat))
        case "sing" if now:
            return step(state, Sing(seat=now.song.singer))
        case "pass":
            return step(state, Pass())
        case "card" if card and card.words and not game.card and not (now and now.singing):
            return state if said.start < state.ended + LAST_NOTE else step(state, _lay(opening, None, card))
        case "not" if card and card == game.card and not now:
            return replace(state, game=replace(game, deck=()))
    return state
