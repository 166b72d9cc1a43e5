"""Hears a song while it goes on: cuts it into verses at the singer's breaths, and has each one read.

Like all hearing, it is told of no card. Cards are looked for afterwards, in what each verse keeps.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from referee.core.events import RATE
from referee.core.languages import Language
from referee.hearing.recogniser import Samples
from referee.hearing.singing import STEP, Singing

QUIET = 3.0
"""Seconds without singing that end a song."""
LONGEST_SONG = 120.0
"""Seconds. No turn is longer."""
SHORTEST_VERSE, LONGEST_VERSE = 3.0, 17.0
"""Seconds. A shorter verse gives the recogniser little to go on; a longer one would keep the score waiting."""
EARLIEST_CUT = 10.0
"""Seconds into unbroken singing from which a breath is looked for."""
REST = 2.0
"""Seconds of quiet that end a verse, so that it is read before the song is known to be over."""
MARGIN = 1.5
"""Seconds kept on each side of the singing, which may begin and end too softly to be told from the room."""
ONSET = 0.15
"""Seconds by which a word's consonants come before its first note."""
ASIDE, ASIDE_GAP = 1.0, 0.4
"""Seconds. A sound no longer than the first, with that much quiet on each side, may be a spoken word."""
LIKELY, WILD_GUESS = 0.5, 0.1
"""Chances of a word. On hummed tunes, no first word had more than 0.05."""
TELLING_WORDS = 5
"""Likely words in one verse that settle the song's language: a later "ah iê iê" could pass for any."""
DONE = frozenset({"done", "dun", "pronto", "pronta", "fertig", "fini", "finie", "finis", "terminé"})


@dataclass(frozen=True)
class SungWord:
    text: str
    start: float
    end: float
    """Both in seconds."""
    chance: float
    """The recogniser's own belief in it, from 0 to 1."""


@dataclass(frozen=True)
class Verse:
    """A passage of a song, as it was read."""

    words: tuple[SungWord, ...]
    language: Language
    others: tuple[str, ...] = ()
    """The next best readings."""
    odds: Callable[[str], float] | None = field(default=None, compare=False, repr=False)
    """How much likelier than `text` another reading is, given the sound, in nats. Not every engine can tell."""
    clear: bool = True
    """False where more may have been sung than the words account for."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def invented(self) -> bool:
        """Given humming or a murmur, a recogniser starts with a wild guess, and is then sure only of its own echo."""
        likely = {word.text.casefold().strip(".,!?") for word in self.words if word.chance > LIKELY}
        return bool(self.words) and self.words[0].chance < WILD_GUESS and len(likely) < 3


class SongReader(Protocol):
    def read(self, passage: Samples, language: Language | None) -> Verse:
        """With times from the start of the passage. Without a language, it finds out which."""
        ...

    def aside(self, passage: Samples) -> str:
        """What a short sound says."""
        ...


@dataclass(frozen=True)
class Song:
    start: float
    end: float
    verses: tuple[Verse, ...]

    @property
    def words(self) -> tuple[SungWord, ...]:
        return tuple(word for verse in self.verses for word in verse.words)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class SongListener:
    """Its answers depend only on the sound, and not on the blocks in which it is fed."""

    def __init__(self, reader: SongReader, language: Language | None = None, start: float = 0.0) -> None:
        self._reader, self._language, self._start = reader, language, start
        self._singing = Singing()
        self._verses: list[Verse] = []
        self._sound = np.zeros(0, np.float32)
        """What is not yet read. It begins `_read` samples into the song, and `_singing` has had `_met` of it."""
        self._read = self._met = 0
        self._asked = 0.0
        """The end of the last sound that was tried as an aside."""
        self._done: float | None = None

    @property
    def sang(self) -> bool:
        return self._singing.began

    @property
    def quiet(self) -> float:
        """Seconds since the last singing or humming; 0 until there has been some."""
        return self._singing.quiet

    @property
    def done(self) -> bool:
        """The last thing heard was "done", in any of the languages, by itself."""
        return self._done is not None

    @property
    def ended(self) -> bool:
        return self.done or self.quiet >= QUIET or self._singing.now >= LONGEST_SONG

    @property
    def words(self) -> tuple[SungWord, ...]:
        return tuple(word for verse in self._verses for word in verse.words)

    def feed(self, samples: Samples) -> None:
        self._sound = np.concatenate([self._sound, samples], dtype=np.float32)
        while len(self._sound) - self._met >= STEP:
            self._singing.feed(self._sound[self._met : self._met + STEP])
            self._met += STEP
            self._step()

    def finish(self) -> Song:
        end = (self._read + len(self._sound)) / RATE
        self._ask(gap=0.0)
        self._read_to(end if self._done is None else self._done)
        return Song(self._start, self._start + end, tuple(self._verses))

    def _step(self) -> None:
        now, first = self._singing.now, self._read / RATE
        self._ask(ASIDE_GAP)
        phrases = self._singing.phrases(first, ASIDE_GAP)
        if self._done is not None and phrases and phrases[-1][1] > self._asked:
            self._done = None
        if not phrases:
            self._drop_to(now - MARGIN)
            return
        self._drop_to(phrases[0][0] - MARGIN)
        if now - self._read / RATE >= LONGEST_VERSE:
            self._read_to(self._singing.breath(self._read / RATE + EARLIEST_CUT, now - SHORTEST_VERSE))
        elif self._done is None and now - phrases[-1][1] >= REST and phrases[-1][1] - phrases[0][0] >= SHORTEST_VERSE:
            self._read_to(now - ASIDE_GAP)

    def _ask(self, gap: float) -> None:
        """Has the last sound read by itself, if it stands alone after some singing."""
        phrases = self._singing.phrases(self._read / RATE, ASIDE_GAP)
        if not phrases or not self.sang or not (self._verses or len(phrases) > 1):
            return
        start, end = phrases[-1]
        if end > self._asked and end - start <= ASIDE and self._singing.now - end >= gap:
            self._asked = end
            said = self._reader.aside(self._between(start - ASIDE_GAP * 0.75, end + ASIDE_GAP))
            words = {word.strip(".,!?") for word in said.casefold().split()}
            self._done = start - ASIDE_GAP / 2 if words and words <= DONE else None

    def _between(self, start: float, end: float) -> Samples:
        return self._sound[max(0, round(start * RATE) - self._read) : max(0, round(end * RATE) - self._read)]

    def _drop_to(self, time: float) -> None:
        count = min(len(self._between(0, time)), self._met)
        self._sound, self._read, self._met = self._sound[count:], self._read + count, self._met - count

    def _read_to(self, end: float) -> None:
        first = self._read / RATE
        if phrases := [phrase for phrase in self._singing.phrases(first, ASIDE_GAP) if phrase[0] < end]:
            verse = self._reader.read(self._between(first, min(end, phrases[-1][1] + MARGIN)), self._language)
            words = (self._placed(word, first, phrases) for word in verse.words)
            self._verses.append(replace(verse, words=tuple(words)))
            if sum(word.chance > LIKELY for word in verse.words) >= TELLING_WORDS:
                self._language = verse.language
        self._drop_to(end)

    def _placed(self, word: SungWord, first: float, phrases: list[tuple[float, float]]) -> SungWord:
        """On the song's clock, and without the quiet around it, which a recogniser counts as part of a word."""
        start, end = first + word.start, first + word.end
        if sung := [phrase for phrase in phrases if phrase[0] < end and phrase[1] > start + ONSET]:
            start, end = max(start, sung[0][0] - ONSET), min(end, sung[-1][1] + ONSET)
        return replace(word, start=self._start + start, end=self._start + end)
