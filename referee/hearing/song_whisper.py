"""Reads verses with Whisper's decoder, and keeps each one's encoding, so that other readings can be weighed later."""

import os
import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np

from referee.core.events import RATE
from referee.core.languages import Language
from referee.hearing.features import HOP, whisper_picture
from referee.hearing.recogniser import Samples
from referee.hearing.song import SungWord, Verse
from referee.hearing.tokens import Tokens

FRAME = 320
"""Samples for each row that the encoder gives: 20 ms."""
PADDING, SHORTEST_WINDOW = 4.0, 8.0
"""Seconds. Whisper learnt on 30 s; it reads shorter windows as well, and faster, if they end in silence."""
BEAMS = 5
TOKENS_A_SECOND = 7
"""More than fast singing needs. It stops the decoder when it goes round in circles."""
ECHO = 0.25
"""With no larger a share of different words, the decoder has gone round in circles, and has missed the verse."""
RIVAL = 0.2
"""With this share of the best language's chance, a verse may be German or French. No real English or Portuguese verse
gave either more than 0.06."""
_TAKEN_FOR: dict[Language, tuple[str, ...]] = {
    "en": ("en",),
    "pt": ("pt", "es", "gl", "it"),
    "de": ("de",),
    "fr": ("fr",),
}
"""Sung Portuguese is often taken for one of its neighbours."""
_HUM = re.compile(r"\W*(?:[hmu]*m[hm]*\W*)?", re.IGNORECASE)


def sung_in(chances: Mapping[str, float]) -> tuple[Language, bool]:
    """The likeliest language, from the chances of Whisper's tokens, and whether no other could hide a missed word."""
    found = {own: sum(chances.get(f"<|{name}|>", 0.0) for name in names) for own, names in _TAKEN_FOR.items()}
    best = max(found, key=found.__getitem__)
    return best, all(found[other] < RIVAL * found[best] for other in found if other in ("de", "fr") and other != best)


class WhisperSongReader:
    def __init__(self, folder: Path) -> None:
        self._tokens = Tokens(folder)
        # A card's "seven" is never written "7". The -1 stands for the marks that Whisper leaves out anyway.
        self._barred = [-1, *self._tokens.numerals()]
        # Half the cores at most: the table and its calls must not wait for a song.
        threads = max(1, min(4, (os.cpu_count() or 1) // 2))
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)

    def read(self, passage: Samples, language: Language | None) -> Verse:
        sound, seconds = self._encode(passage, SHORTEST_WINDOW), len(passage) / RATE
        language, plain = (language, True) if language else self._language(sound)
        result = self._decode(sound, language, BEAMS, round(TOKENS_A_SECOND * seconds) + 8)
        best, *others = (self._tokens.words(tokens) for tokens in result.sequences_ids)
        if all(_HUM.fullmatch(word) for word in best):
            return Verse((), language)
        frames = len(passage) // HOP
        words, likelihood = self._aligned(sound, language, best, frames)

        @cache
        def odds(text: str) -> float:
            return self._aligned(sound, language, text.split(), frames)[1] - likelihood

        clear = plain and len(set(best)) > ECHO * len(best)
        return Verse(words, language, tuple(map(" ".join, others)), odds, clear)

    def aside(self, passage: Samples) -> str:
        sound = self._encode(passage, 0.0)
        return " ".join(self._tokens.words(self._decode(sound, self._language(sound)[0], 1, 4).sequences_ids[0]))

    def _encode(self, passage: Samples, shortest: float) -> Any:
        length = max(len(passage) + round(PADDING * RATE), round(shortest * RATE)) // FRAME * FRAME
        picture = whisper_picture(np.pad(passage, (0, length - len(passage))))
        return self._model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(picture.T[None])))

    def _language(self, sound: Any) -> tuple[Language, bool]:
        return sung_in(dict(self._model.detect_language(sound)[0]))

    def _opening(self, language: Language) -> list[int]:
        return self._tokens.special("startoftranscript", language, "transcribe")

    def _decode(self, sound: Any, language: Language, beams: int, most: int) -> Any:
        prompt = [*self._opening(language), *self._tokens.special("notimestamps")]
        # CTranslate2 writes at most half of `max_length`.
        options = {"max_length": 2 * most, "return_no_speech_prob": True, "return_scores": True}
        return self._model.generate(
            sound, [prompt], beam_size=beams, num_hypotheses=beams, suppress_tokens=self._barred, **options
        )[0]

    def _aligned(
        self, sound: Any, language: Language, words: list[str], frames: int
    ) -> tuple[tuple[SungWord, ...], float]:
        """The words with their times, and the log of their chance."""
        spelt = [self._tokens.spell(word) for word in words]
        tokens = [token for word in spelt for token in word]
        (result,) = self._model.align(sound, self._opening(language), [tokens], frames)
        logs = np.log(np.array(result.text_token_probs) + 1e-12)
        path = np.array(result.alignments)
        edges = np.cumsum([0, *map(len, spelt)])
        times = path[np.searchsorted(path[:, 0], edges).clip(max=len(path) - 1), 1] * FRAME / RATE
        timed = (
            SungWord(word, float(start), float(end), float(np.exp(logs[first:stop].sum())))
            for word, (start, end), (first, stop) in zip(words, pairwise(times), pairwise(edges), strict=True)
        )
        return tuple(timed), float(logs.sum())
