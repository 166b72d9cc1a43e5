"""Decides when a stretch of voice is read, and turns the reading into timed phrases."""

from dataclasses import replace

from referee.core.events import RATE, Kind
from referee.core.vocabulary import Vocabulary
from referee.hearing.foreground import in_the_foreground
from referee.hearing.phrases import Phrase, Phrasebook
from referee.hearing.recogniser import QUIET, Recogniser, Word
from referee.hearing.segments import ONSET_WITHIN, Segments, Stretch
from referee.hearing.tape import Tape

MARGIN = 0.2
"""Seconds of sound before a voice that the recogniser is given, as in its training."""
LONGEST = 2.6
"""Seconds. Talk that goes on for longer is read in pieces, so that the clock of a turn can still run out."""
OVERLAP = 0.7
"""Seconds at the end of such a piece that are left to the next one, as a word there may be cut in two."""
FAINTEST = 0.025
"""Seconds of voice that are worth reading."""
BRISK_WORD, SWELL, MOST_SWELL = 0.5, 0.3, 0.12
"""A word of more seconds than the first swells in slowly: the ± on its start is that share of the excess, up to the
last. From the benchmark of disputes."""
CLEAR_VOICE = 0.12
"""Seconds of voice that may have been a call, where the recogniser finds nothing and cannot say why."""


class Speech:
    def __init__(self, recogniser: Recogniser, vocabulary: Vocabulary, audio: Tape, segments: Segments) -> None:
        self._recogniser, self._phrasebook = recogniser, Phrasebook(vocabulary)
        self._audio, self._segments = audio, segments
        self._held: tuple[Stretch, list[Word]] | None = None
        """An unfinished phrase, which the next stretch of voice may complete."""
        self._last: Word | None = None
        """Already reported, but "blue… out" and a piece of long talk need it."""
        self._done = 0.0

    @property
    def open_from(self) -> float:
        """No phrase that is still to come starts before this."""
        stretch = self._held[0] if self._held else self._segments.voice
        return max(self._done, (stretch.start if stretch else self._segments.known) - ONSET_WITHIN)

    def step(self) -> list[Phrase]:
        segments, now = self._segments, self._audio.end / RATE
        voice = segments.voice
        if self._held:
            held, words = self._held
            if not voice and segments.known - held.end <= self._phrasebook.patience(words):
                return []
            self._held = None
            if not voice:
                return self._phrases(held, words)
            voice.start, voice.weight = held.start, voice.weight + held.weight
        if voice and segments.voice_has_ended():
            segments.voice = None
            if voice.weight < FAINTEST:
                return []
            words = self._read(voice)
            if self._phrasebook.patience(words) and now - voice.start < LONGEST:
                self._held = voice, words
                return []
            return self._phrases(voice, words)
        if voice and now - voice.start >= LONGEST:
            return self._piece(voice, now - OVERLAP)
        return []

    def _read(self, voice: Stretch) -> list[Word]:
        first = round((voice.start - MARGIN) * RATE)
        passage = self._audio.between(first, self._audio.end)
        words = in_the_foreground(self._recogniser.read(passage), passage, self._audio.before(first))
        placed = (replace(word, start=word.start + first / RATE, end=word.end + first / RATE) for word in words)
        return [word for word in placed if word.end > max(voice.start, self._done) + 0.03]

    def _piece(self, voice: Stretch, cut: float) -> list[Phrase]:
        words = self._read(voice)
        for phrase in reversed(self._phrasebook.phrases(words)):
            if phrase.kind is not Kind.OTHER and voice.start + OVERLAP < phrase.start < cut < phrase.end + OVERLAP / 2:
                cut = phrase.start
        phrases = self._phrases(replace(voice, end=cut), words, cut)
        voice.start = self._done = max([cut, *(phrase.end for phrase in phrases)])
        voice.end = max(voice.end, voice.start)
        return phrases

    def _phrases(self, voice: Stretch, words: list[Word], cut: float | None = None) -> list[Phrase]:
        earliest = max(self._done, voice.start - ONSET_WITHIN)
        if all(word.text == QUIET for word in words):
            sure, hidden = bool(words) or voice.weight < CLEAR_VOICE, words[0].possible if words else frozenset()
            return [Phrase(Kind.NOISE, None, voice.start, voice.end, sure, possible=hidden)]
        context = [self._last] if self._last else []
        found = [p for p in self._phrasebook.phrases(context + words) if not context or p.end > context[0].end]
        timed = []
        for phrase in found:
            if cut is not None and phrase.start >= cut:
                break
            start, error = self._segments.onset(max(phrase.start, words[0].start), earliest)
            runs_on = phrase.kind is Kind.OTHER and cut is not None and phrase.end > cut
            is_last = cut is None and phrase is found[-1] and abs(voice.end - phrase.end) < ONSET_WITHIN
            end = max(voice.end if runs_on or is_last else phrase.end, start + 0.02)
            error = max(error, min(MOST_SWELL, SWELL * (end - start - BRISK_WORD)))
            timed.append(replace(phrase, start=start, end=end, error=error))
            earliest = max(start + 0.02, end - ONSET_WITHIN)
        if timed:
            self._done = timed[-1].end
            last = max((word for word in words if word.start < self._done), key=lambda w: w.start, default=words[0])
            self._last = replace(last, end=min(last.end, self._done))
        return timed
