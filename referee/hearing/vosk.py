"""Vosk as a recogniser.

A grammar makes Vosk sensitive, and also credulous: it returns "bread" as "red", with full confidence. So a passage is
decoded with the game's grammar, and, if that finds anything, again with the model's whole language. A word is sure
only where the two agree. The listener does the segmenting, because Vosk's own end of speech comes up to 2 s late.
"""

import json
import struct
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from referee.catalog.folders import native_path
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import listed
from referee.core.vocabulary import Vocabulary
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Samples, Word
from referee.hearing.vosk_grammar import Grammar
from referee.hearing.vosk_lexicon import ALIKE, Lexicon, read_words, sounds_of

# No English model could be measured, so these are cautious guesses: a doubt becomes a question, never a foul.
CONFIDENT = 0.9
"""The least of Vosk's own confidence, from 0 to 1, for a sure word."""
RESEMBLES = 50.0
"""How alike, out of 100, the free reading must sound to leave a word standing as the best guess."""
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
        self._model, decoder = load_vosk(folder)
        try:
            self._grammar = Grammar(vocabulary, self._knows, lambda: Lexicon(read_words(folder)))
        except (OSError, ValueError, struct.error) as error:
            raise RefereeError("vosk-unreadable-words", folder=folder) from error
        if self._grammar.lacking:
            raise RefereeError("vosk-lacks-words", folder=folder, words=listed(self._grammar.lacking, "comma"))
        self._sounds = {
            word: sounds_of([word, *map("".join, spellings)]) for word, spellings in self._grammar.spellings.items()
        }
        # The grammar goes to the constructor, because macOS's Vosk has no SetGrammar.
        self._first = _Decoder(decoder(self._grammar.as_json()))
        # A model with a ready-made graph ignores grammars, so its first reading is already a free one.
        ready_made = any((graph / "HCLG.fst").is_file() for graph in (folder, folder / "graph"))
        self._free = None if ready_made else _Decoder(decoder(), ALTERNATIVES)

    def read(self, passage: Samples) -> list[Word]:
        if not passage.any():
            return []
        scaled = np.pad(passage * (PEAK * 32767 / np.abs(passage).max()), (0, round(PADDING * RATE)))
        sound, length = scaled.astype("<i2").tobytes(), len(passage) / RATE
        tokens = self._first.readings(sound)[0]
        words = [
            Word(
                text,
                min(length, tokens[first]["start"]),
                min(length, tokens[stop - 1]["end"]),
                sure=min(token["conf"] for token in tokens[first:stop]) >= CONFIDENT,
            )
            for text, first, stop in self._grammar.parse([token["word"] for token in tokens])
        ]
        readings = self._free.readings(sound) if self._free and words else [tokens]
        words = [self._checked(word, readings) for word in words]
        return [_as_fragment(word, following) for word, following in zip(words, [*words[1:], None], strict=False)]

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _checked(self, word: Word, readings: list[list[Token]]) -> Word:
        """The grammar's word, in the light of what the free readings have at the same time."""
        said = [[token["word"] for token in reading if _overlaps(token, word)] for reading in readings]
        meanings = [{text for text, _, _ in self._grammar.parse(tokens)} for tokens in said]
        rival = min(set().union(*meanings) - {word.text, OTHER, FILLER}, default=None)
        heard = sounds_of(map("".join, said))
        likeness = {
            text: max(fuzz.ratio(*pair) for pair in product(sounds, heard)) for text, sounds in self._sounds.items()
        }
        if word.text == OTHER:
            nearest = max(likeness, key=likeness.__getitem__)
            rival = rival or (nearest if likeness[nearest] >= ALIKE else None)
            # One word alone may always be a call in an accent that the model has not met.
            return replace(word, sure=rival is None and len(readings[0]) > 1, rival=rival)
        if word.text == FILLER:
            return replace(word, sure=word.sure and meanings[0] == {FILLER})
        if likeness[word.text] == 100 or {word.text} in meanings:
            return replace(word, sure=word.sure and rival is None, rival=rival)
        if likeness[word.text] >= RESEMBLES or not said[0]:
            return replace(word, sure=False, rival=rival or OTHER)
        return replace(word, text=OTHER, sure=False, rival=word.text)


def _overlaps(token: Token, word: Word) -> bool:
    shared = min(token["end"], word.end) - max(token["start"], word.start)
    return bool(shared > 0.5 * min(token["end"] - token["start"], word.end - word.start))


def _as_fragment(word: Word, following: Word | None) -> Word:
    brief = word.text == OTHER and word.end - word.start <= FRAGMENT_LENGTH
    if brief and following and following.text not in (OTHER, FILLER) and following.start - word.end <= FRAGMENT_GAP:
        return replace(word, text=FRAGMENT, sure=False, rival=OTHER)
    return word
