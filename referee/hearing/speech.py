"""Decides when a stretch of voice is read, and turns the reading into timed phrases."""

from dataclasses import replace

from referee.core.events import RATE, Kind, Reading
from referee.core.vocabulary import Vocabulary
from referee.hearing import onsets
from referee.hearing.features import HOP
from referee.hearing.onsets import SOONER
from referee.hearing.phrases import Phrase, Phrasebook
from referee.hearing.recogniser import QUIET, Recogniser, Utterance
from referee.hearing.segments import FRAME, Segments, Stretch
from referee.hearing.tape import Tape

MARGIN = 0.16
"""Seconds of sound before a voice that the recogniser is given, as in its training."""
PAUSE = 0.19
"""Seconds of quiet that end an utterance. The closure inside a slow "purple" lasts about 0.15."""
BRIEF_PAUSE, WORD_LENGTH = 0.12, (0.22, 0.9)
"""Seconds. A voice that lasted as long as a word is read after this much quiet, in case it is a whole call already."""
BEYOND_DOUBT = 0.97
"""The chance of a call at which the rest of the pause is not waited for."""
LONGEST = 2.2
"""Seconds. Talk that goes on for longer is read in pieces, so that the clock of a turn can still run out."""
LONGEST_COMMAND, COMMAND_PAUSE = 3.2, 1.0
"""Seconds that a match's own command is given from its start, and between its words: "referee… Ben takes the pile"."""
OVERLAP = 0.5
"""Seconds at the end of such a piece that are left to the next one, as a word there may be cut in two."""
FAINTEST = 0.04
"""Seconds of voice that are worth reading."""
LONG_CALL, RUNS_INTO = 1.8, 0.5
"""A call that seems to last more seconds than the first has run into another voice, with that chance."""
_NOTHING_FOUND = Reading(Kind.NOISE, None, 0.7), Reading(Kind.OTHER, None, 0.3)
"""What a voice may be in which the recogniser finds nothing, and cannot say why."""


class Speech:
    def __init__(self, recogniser: Recogniser, vocabulary: Vocabulary, audio: Tape, segments: Segments) -> None:
        self._recogniser, self._phrasebook = recogniser, Phrasebook(vocabulary)
        self._audio, self._segments = audio, segments
        self._held: tuple[Stretch, list[Utterance], float] | None = None
        """A reading that more voice would change, and the seconds of quiet after which it stands."""
        self._last: Utterance | None = None
        """Already reported, but "blue… out" needs it."""
        self._done = 0.0
        self._commanded = 0.0
        """Until when a command that has begun is not cut into pieces."""

    def listen_for(self, recogniser: Recogniser, vocabulary: Vocabulary) -> None:
        self._recogniser, self._phrasebook = recogniser, Phrasebook(vocabulary)

    @property
    def open_from(self) -> float:
        """No phrase that is still to come starts before this."""
        stretch = self._held[0] if self._held else self._segments.voice
        return max(self._done, (stretch.start if stretch else self._segments.known) - SOONER)

    @property
    def idle(self) -> bool:
        return not self._held and not self._segments.voice

    def step(self) -> list[Phrase]:
        segments, now = self._segments, self._audio.end / RATE
        if self._held and (voice := segments.voice):
            voice.start, voice.weight = self._held[0].start, voice.weight + self._held[0].weight
            self._held = None
        if voice := segments.voice:
            wordlike = WORD_LENGTH[0] <= voice.end - voice.start <= WORD_LENGTH[1]
            if not segments.quiet_for(BRIEF_PAUSE if wordlike else PAUSE, voice.end):
                return self._piece(voice, now - OVERLAP) if self._too_long(voice) else []
            segments.voice = None
            if voice.weight >= FAINTEST:
                utterances = self._read(voice)
                self._held = voice, utterances, 0.0 if self._too_long(voice) else self._wait(utterances)
        if self._held:
            held, utterances, wait = self._held
            if not wait or segments.quiet_for(wait, held.end):
                self._held = None
                return self._phrases(held, utterances)
        return []

    def _too_long(self, voice: Stretch) -> bool:
        return self._audio.end / RATE >= max(voice.start + LONGEST, self._commanded)

    def _wait(self, utterances: list[Utterance]) -> float:
        if self._commanded:
            return COMMAND_PAUSE
        if patience := self._phrasebook.patience(utterances):
            return patience
        last = self._phrasebook.phrases(utterances)[-1:]
        return 0.0 if last and last[0].kind is Kind.CALL and last[0].readings[0].chance >= BEYOND_DOUBT else PAUSE

    def _read(self, voice: Stretch) -> list[Utterance]:
        first = round((voice.start - MARGIN) * RATE)
        found = self._recogniser.read(self._audio.between(first, self._audio.end))
        placed = (replace(one, start=one.start + first / RATE, end=one.end + first / RATE) for one in found)
        new = [one for one in placed if one.end > max(voice.start, self._done) + 0.03]
        begun = self._phrasebook.command_begun(new)
        self._commanded = 0.0 if begun is None else min(begun + LONGEST_COMMAND, voice.start + 2 * LONGEST)
        return new

    def _piece(self, voice: Stretch, cut: float) -> list[Phrase]:
        utterances = self._read(voice)
        if not self._too_long(voice):
            return []
        for phrase in reversed(self._phrasebook.phrases(utterances)):
            if phrase.kind is not Kind.OTHER and voice.start + OVERLAP < phrase.start < cut < phrase.end + OVERLAP / 2:
                cut = phrase.start
        phrases = self._phrases(replace(voice, end=cut), utterances, cut)
        voice.start = self._done = max([cut, *(phrase.end for phrase in phrases)])
        voice.end = max(voice.end, voice.start)
        return phrases

    def _onset(self, rough: float, end: float, earliest: float) -> tuple[float, float]:
        first = round((rough - onsets.RUN_UP) / FRAME)
        marks = self._segments.marks(first, round(min(end, rough + onsets.LONGEST) / FRAME))
        rough = first * FRAME + onsets.RUN_UP
        shift, error = onsets.onset(
            self._audio.between(first * HOP, (first + len(marks)) * HOP), marks, earliest - rough
        )
        return rough + shift, error

    def _phrases(self, voice: Stretch, utterances: list[Utterance], cut: float | None = None) -> list[Phrase]:
        if not utterances:
            return [Phrase(max(voice.start, self._done), max(voice.end, self._done), _NOTHING_FOUND)]
        if len(utterances) == 1 and utterances[0].best == QUIET:
            utterances = [replace(utterances[0], start=voice.start, end=voice.end)]
        earliest = max(self._done, voice.start - SOONER)
        context = [self._last] if self._last else []
        found = [p for p in self._phrasebook.phrases(context + utterances) if not context or p.end > context[0].end]
        timed = []
        for phrase in found:
            if cut is not None and phrase.start >= cut:
                break
            start, error = self._onset(max(phrase.start, utterances[0].start), phrase.end, earliest)
            runs_on = phrase.kind is Kind.OTHER and cut is not None and phrase.end > cut
            is_last = cut is None and phrase is found[-1] and abs(voice.end - phrase.end) < SOONER
            end = max(voice.end if runs_on or is_last else phrase.end, start + 0.02)
            merged = RUNS_INTO if phrase.kind is Kind.CALL and end - start > LONG_CALL else 0.0
            timed.append(replace(phrase, start=start, end=end, error=error, overlap=max(phrase.overlap, merged)))
            earliest = max(start + 0.02, end - SOONER)
        if timed:
            self._done = timed[-1].end
            last = max((one for one in utterances if one.start < self._done), key=lambda one: one.start, default=None)
            self._last = last and replace(last, end=min(last.end, self._done))
        return timed
