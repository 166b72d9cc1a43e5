"""Lets a household add to the words of a game or change them, and try them at once."""

import asyncio
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field
from rapidfuzz import fuzz

from referee.core.errors import RefereeError
from referee.core.events import Event, Heard, Kind
from referee.core.game import Game
from referee.core.languages import language_name, language_of
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary
from referee.core.wordbook import Wordbook
from referee.hearing.vosk_lexicon import sounds_of
from referee.store.words import LONGEST, MOST_WAYS, Stored, load_words, save_word
from referee.table.part import Part, action
from referee.table.preferences import Preferences
from referee.table.sound import Sound

_ALIKE = 66.0
"""Out of 100. From here on one sound in three differs at most, as in "bread" and "red", or "glue" and "blue"."""
_SAYABLE = re.compile(r"[^\W\d_]+([ '’-][^\W\d_]+){0,3}")


@dataclass(frozen=True)
class WordView:
    word: str
    """As it is installed."""
    ways: list[str]
    warning: Message | None


@dataclass(frozen=True)
class HeardWordView:
    start: float
    words: list[str]
    """The installed words of the call. There are none if it was other speech."""
    sure: bool


@dataclass(frozen=True)
class OwnWordsView:
    languages: dict[str, list[tuple[str, str]]]
    """By game, the code and the name of each."""
    with_calls: list[str]
    """The games that have words to change."""
    heard: HeardWordView | None


def changeable(words: Vocabulary) -> dict[str, str]:
    """Each word that is a call by itself, or that opens a family of calls as "parra" does, with what it means."""
    calls = [(said, text) for said, (kind, text) in words.phrases.items() if kind is Kind.CALL]
    return {said[0]: text.partition("-")[0] for said, text in calls if len(said) == 1 or "-" in text}


def _rivals(word: str, book: Wordbook, language: str) -> list[str]:
    """Whatever is listened for that means something else."""
    meanings, words, own = changeable(book.installed(language)), book.of(language), book.own.get(language, {})
    same = {way for other, text in meanings.items() if text == meanings[word] for way in own.get(other, [other])}
    return [other for other in (*words.words, *words.fillers) if other not in same]


def _like(way: str, rivals: list[str]) -> str | None:
    """By the words' letters as well as by their rough sounds, since either can miss a rhyme."""
    own, *sounds = sounds_of([way, *rivals])
    likeness, rival = max(
        (max(fuzz.ratio(own, sound), fuzz.ratio(way, rival)), rival)
        for sound, rival in zip(sounds, rivals, strict=True)
    )
    return rival if likeness >= _ALIKE else None


def _ways(text: str) -> list[str]:
    typed = (
        " ".join(way.split()).strip("!.") for way in re.split("[,;/]", unicodedata.normalize("NFKC", text).lower())
    )
    ways = list(dict.fromkeys(filter(None, typed)))
    if len(ways) > MOST_WAYS:
        raise RefereeError("words-own-too-many", most=MOST_WAYS)
    for way in ways:
        if len(way) > LONGEST or not _SAYABLE.fullmatch(way):
            raise RefereeError("words-own-no-word", text=way[: 2 * LONGEST], most=LONGEST)
    return [way.replace("’", "'") for way in ways]


class OwnWords(Part):
    name = "words"

    def __init__(self, sound: Sound, preferences: Preferences) -> None:
        self._sound, self._games = sound, preferences.games
        self._languages = {
            name: [(code, language_name(code)) for code in game.languages] for name, game in self._games.items()
        }
        self._with_calls = [name for name, game in self._games.items() if game.has_calls]
        self._tried: Vocabulary | None = None
        self._heard: HeardWordView | None = None
        # The terminal has said what is wrong with the file, and so will the first change.
        with suppress(RefereeError):
            self._use(load_words())

    def view(self) -> OwnWordsView:
        return OwnWordsView(self._languages, self._with_calls, self._heard)

    @action
    def open(self, game: str, language: str) -> list[WordView]:
        """These words are listened for until they are put `away`."""
        chosen, language = self._chosen(game, language)
        self._tried, self._heard = chosen.words.installed(language), None
        self._sound.try_words(lambda: chosen.words.of(language))
        return [self._view(chosen, language, word) for word in changeable(self._tried)]

    @action
    async def change(
        self, game: str, language: str, word: str, text: Annotated[str, Field(max_length=400)]
    ) -> WordView:
        """`text` has all the ways to say the word, with commas between them. With none, the installed word counts."""
        chosen, language = self._chosen(game, language)
        if word not in changeable(chosen.words.installed(language)):
            raise RefereeError("words-own-unknown", word=word[:LONGEST])
        ways = _ways(text)
        # Giving up a word is checked too, since another call may have taken the installed one.
        if taken := next((way for way in ways or [word] if way in _rivals(word, chosen.words, language)), None):
            raise RefereeError("words-own-taken", word=taken)
        self._use(await asyncio.to_thread(save_word, game, language, word, [] if ways == [word] else ways))
        return self._view(chosen, language, word)

    @action
    def away(self) -> None:
        self._tried = self._heard = None
        self._sound.try_words(None)

    def on_unseen(self) -> None:
        self.away()

    def on_event(self, event: Event) -> None:
        if self._tried and isinstance(event, Heard) and event.kind in (Kind.CALL, Kind.OTHER):
            meant = (event.label or "").split("-")
            words = [word for word, text in changeable(self._tried).items() if text in meant]
            self._heard = HeardWordView(event.start, words, event.sure)

    def _chosen(self, game: str, language: str) -> tuple[Game[Any], str]:
        if game not in self._with_calls:
            raise RefereeError("words-own-unknown", word=game[:LONGEST])
        return self._games[game], language_of(language[:LONGEST], self._games[game].languages)

    def _use(self, stored: Stored) -> None:
        for name, game in self._games.items():
            game.words.use(stored.get(name, {}))
        self._sound.listen()

    def _view(self, game: Game[Any], language: str, word: str) -> WordView:
        ways = [*game.words.own.get(language, {}).get(word, [word])]
        rivals = _rivals(word, game.words, language)
        alike = ((way, rival) for way in ways if way != word and (rival := _like(way, rivals)))
        warning = next((Message("words-own-alike", word=way, other=rival) for way, rival in alike), None)
        return WordView(word, ways, warning)
