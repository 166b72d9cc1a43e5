"""Vosk as a recogniser.

A grammar makes Vosk sensitive, and also credulous: it returns "bread" as "red", with full confidence. So a passage is
decoded with the game's grammar, and, if that finds anything, again with the model's whole language. A word's chance
follows from how far the two agree. The listener does the segmenting, because Vosk's own end of speech comes up to 2 s
late.
"""

import json
import struct
from collections import defaultdict
from collections.abc import Callable
from copy import copy
from functools import cache, partial
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz import fuzz

from referee.catalog.folders import native_path
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import listed
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Samples, Utterance
from referee.hearing.vosk_grammar import Grammar
from referee.hearing.vosk_lexicon import ALIKE, Lexicon, read_words, sounds_of

# Odds against other speech, from the half of the corpus that is for tuning.
_AGREED, _AMONG_OTHERS, _RESEMBLED, _CONTRADICTED = 60.0, 30.0, 1.8, 0.8
"""The grammar's word: where the best free reading has it, where a close one has, where one sounds like it, and else."""
_RIVAL, _SOUND_ALIKE = 2.0, 0.3
"""A word that only a free reading has, and one that a free reading only sounds like."""
_IN_A_SENTENCE, _TOUCHING = 0.02, 0.12
"""What odds are multiplied by for each side on which other speech lies within so many seconds."""
RESEMBLES = 50.0
"""How alike, out of 100, the free reading must sound to bear a word out."""
ALTERNATIVES, CLOSE = 5, 1.0
"""So many free readings count, if within so many nats of the best: "read" and "red" differ only in spelling."""
FRAGMENT_LENGTH, FRAGMENT_GAP = 0.2, 0.3
"""Seconds. An unknown sound this short, and this close before a word, may be the word's broken-off start."""
PEAK = 0.5
"""Passages are brought to this amplitude, since a fresh decoder has had no time to adapt to a faint one."""
PADDING = 0.15
"""Seconds of silence after a passage, so that the decoder can finish a word that ends with it."""

Token = dict[str, Any]
"""A word as Vosk gives it: `word`, `start`, `end` and, with a grammar, `conf`."""


class _Word(NamedTuple):
    """One of the game's, or other speech, as the grammar has it."""

    said: Said
    start: float
    end: float
    confidence: float


class _Decoder:
    """One of Vosk's decoders. It is kept from passage to passage, because it builds its graph as it goes."""

    def __init__(self, recognizer: Any, alternatives: int = 0) -> None:
        self._recognizer = recognizer
        recognizer.SetWords(True)
        recognizer.SetMaxAlternatives(alternatives)
        self._fed = 0

    def readings(self, sound: bytes) -> list[list[Token]]:
        """The best reading, and any that are close to it."""
        self._recognizer.AcceptWaveform(sound)
        result = json.loads(self._recognizer.FinalResult())
        # Vosk's times count all the audio that it was ever fed, even through Reset.
        offset, self._fed = self._fed / RATE, self._fed + len(sound) // 2
        found = result.get("alternatives") or [result]
        return [
            [token | {edge: round(token[edge] - offset, 2) for edge in ("start", "end")} for token in tokens]
            for reading in found
            if reading.get("confidence", 0) >= found[0].get("confidence", 0) - CLOSE
            for tokens in [reading.get("result", [])]
        ]


def load_vosk(folder: Path) -> tuple[Any, Callable[..., Any]]:
    """The model, and what makes a decoder for it."""
    try:
        import vosk
    except (ImportError, OSError):
        raise RefereeError("vosk-unsupported") from None
    vosk.SetLogLevel(-2)
    path = native_path(folder)
    try:
        # Given anything but a path, Model() downloads by itself, and may end the program.
        model = vosk.Model(path)
    except Exception as error:  # Vosk raises nothing narrower.
        raise RefereeError("vosk-not-whole", folder=folder) from error
    return model, partial(vosk.KaldiRecognizer, model, RATE)


class VoskRecogniser:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self._folder = folder
        self._model, self._decoder = load_vosk(folder)
        # A model with a ready-made graph ignores grammars, so its first reading is already a free one.
        ready_made = any((graph / "HCLG.fst").is_file() for graph in (folder, folder / "graph"))
        self._free = None if ready_made else _Decoder(self._decoder(), ALTERNATIVES)
        self._learn(vocabulary)

    def knowing(self, vocabulary: Vocabulary) -> "VoskRecogniser":
        other = copy(self)
        other._learn(vocabulary)
        return other

    def read(self, passage: Samples) -> list[Utterance]:
        """From the attention word on, the match's own commands are listened for too."""
        found = self._usual.read(passage)
        opens = next((one for one in found if one.best == self._attention), None)
        if not opens or not self._addressed:
            return found
        again = [one for one in self._addressed.read(passage) if one.end > opens.start]
        return [one for one in found if one.end <= opens.start] + again

    def _learn(self, vocabulary: Vocabulary) -> None:
        lexicon = cache(lambda: Lexicon(read_words(self._folder)))

        def reader(words: Vocabulary) -> _Reader:
            try:
                grammar = Grammar(words, self._knows, lexicon)
            except (OSError, ValueError, struct.error) as error:
                raise RefereeError("vosk-unreadable-words", folder=self._folder) from error
            if grammar.lacking:
                raise RefereeError("vosk-lacks-words", folder=self._folder, words=listed(grammar.lacking, "comma"))
            # The grammar goes to the constructor, because macOS's Vosk has no SetGrammar.
            return _Reader(words, grammar, _Decoder(self._decoder(grammar.as_json())), self._free)

        usual, answers = vocabulary.unprompted, vocabulary.answers
        if answers and answers.language == vocabulary.language:
            usual = usual.adding(answers.phrases)
        elif answers:  # A model has one language.
            foreign = {word for (word,) in answers.phrases} - {vocabulary.attention}
            vocabulary = usual.adding(
                {said: own for said, own in vocabulary.phrases.items() if foreign.isdisjoint(said)}
            )
        self._attention, self._usual = (vocabulary.attention,), reader(usual)
        self._addressed = reader(vocabulary) if vocabulary.addressed else None

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


class _Reader:
    """Reads a passage with one grammar."""

    def __init__(self, vocabulary: Vocabulary, grammar: Grammar, first: _Decoder, free: _Decoder | None) -> None:
        self._grammar, self._first, self._free = grammar, first, free
        self._pairs = {pair for said in vocabulary.phrases for pair in pairwise(said)}
        self._sounds = {
            word: sounds_of(
                [word, *map("".join, spellings), *{*vocabulary.written.get(word, ())} - {*vocabulary.words}]
            )
            for word, spellings in self._grammar.spellings.items()
        }

    def read(self, passage: Samples) -> list[Utterance]:
        if not passage.any():
            return []
        scaled = np.pad(passage * (PEAK * 32767 / np.abs(passage).max()), (0, round(PADDING * RATE)))
        sound, length = scaled.astype("<i2").tobytes(), len(passage) / RATE
        tokens = self._first.readings(sound)[0]
        words = [
            _Word(said, tokens[first]["start"], tokens[stop - 1]["end"], min(one["conf"] for one in tokens[first:stop]))
            for said, first, stop in self._grammar.parse([token["word"] for token in tokens])
        ]
        readings = self._free.readings(sound) if self._free and words else [tokens]
        found = []
        for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
            pairs = (first.said + second.said for first, second in ((before, word), (word, after)) if first and second)
            odds = self._odds(word, readings, any(pair in self._pairs for pair in pairs))
            sides = _is_talk(before, word) + _is_talk(after, word)
            odds = {said: own * _IN_A_SENTENCE**sides for said, own in odds.items()} | {OTHER: 1.0}
            if _is_scrap(word, after):
                odds[FRAGMENT] = 1.5
            chances = {said: own / sum(odds.values()) for said, own in odds.items()}
            found.append(Utterance(min(length, word.start), min(length, word.end), chances))
        return found

    def _odds(self, word: _Word, readings: list[list[Token]], in_phrase: bool) -> dict[Said, float]:
        """The grammar's word, in the light of what the free readings have at the same time.

        They seldom know a game's own phrases, so they do not count against a word that is `in_phrase` with the next.
        """
        spoken = [[token["word"] for token in reading if _overlaps(token, word)] for reading in readings]
        meanings = [{said for said, _, _ in self._grammar.parse(tokens)} for tokens in spoken]
        heard, odds = sounds_of(map("".join, spoken)), defaultdict[Said, float](float)
        likeness: dict[Said, float] = {
            (text,): max(fuzz.ratio(*pair) for pair in product(sounds, heard))
            for text, sounds in self._sounds.items()
            if sounds
        }
        odds.update({said: _SOUND_ALIKE for said, alike in likeness.items() if alike >= ALIKE})
        odds.update(dict.fromkeys(set().union(*meanings) - {OTHER}, _RIVAL))
        if meanings[0] == {word.said} or likeness.get(word.said) == 100:
            support = _AGREED
        elif in_phrase or {word.said} in meanings:
            support = _AMONG_OTHERS
        else:
            support = _RESEMBLED if likeness.get(word.said, 0) >= RESEMBLES or not spoken[0] else _CONTRADICTED
        odds[word.said] = min(support, word.confidence / (1.001 - word.confidence))
        odds.pop(OTHER, None)
        return odds


def _overlaps(token: Token, word: _Word) -> bool:
    shared = min(token["end"], word.end) - max(token["start"], word.start)
    return bool(shared > 0.5 * min(token["end"] - token["start"], word.end - word.start))


def _is_talk(other: _Word | None, word: _Word) -> bool:
    if not other or other.said != OTHER or other.end - other.start <= FRAGMENT_LENGTH:
        return False
    return max(other.start - word.end, word.start - other.end) <= _TOUCHING


def _is_scrap(word: _Word, following: _Word | None) -> bool:
    brief = word.said == OTHER and word.end - word.start <= FRAGMENT_LENGTH
    leads_on = following and following.said not in (OTHER, FILLER) and following.start - word.end <= FRAGMENT_GAP
    return bool(brief and leads_on)
