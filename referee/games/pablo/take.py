"""The sound of one song, from the ears to what the match is told of it.

The methods that say so block for seconds, and are for one worker at a time. The others may be called meanwhile.
"""

from collections.abc import Callable, Sequence

from referee.core.events import RATE
from referee.core.messages import Message
from referee.games.pablo.actions import SongHeard
from referee.games.pablo.deck import completed, read_deck, with_translations
from referee.games.pablo.finding import Finding, Met, find_cards, likely_language
from referee.games.pablo.rules.cards import Card, Cards
from referee.games.pablo.state import CardHeard
from referee.hearing.recogniser import Samples
from referee.hearing.song import QUIET, Song, SongListener, SongReader, SungWord, Verse

LONGEST = 100.0
"""Seconds. The ears hold 120, and a song must still be there when it has been read."""
SETTLING = 0.5
"""Seconds after the key in which a sound is no proof that the song has begun: it may be the key, or the announcer."""
STRIDE = 0.2
"""Seconds heard at a time, so that a computer that has fallen behind still stops where the song did."""
_MET = {Met.YES: True, Met.NO: False, Met.UNSURE: None}


class _NoWords:
    """Stands in for the model, so that a song still ends on quiet."""

    def read(self, passage: Samples, language: str | None) -> Verse:
        return Verse((), "en")

    def aside(self, passage: Samples) -> str:
        return ""


def _completed(card: Card, song: Song) -> Card:
    """A word that was typed at the table gets its language. Any card gets what the usual deck knows of it besides."""
    if len(card.words) != 1 or card.members:
        return with_translations(card, read_deck())
    (language,) = card.words
    return completed(card.word(), card.level, read_deck(), likely_language(song, language))


class Take:
    """Times are seconds on the audio clock. `recent` gives the sound between two of them."""

    def __init__(self, recent: Callable[[float, float], Samples], start: float, now: float) -> None:
        self.start = self.fed = start
        self.end: float | None = None
        self.deaf: Message | None = None
        """Set it to the reason if the microphone fails."""
        self.partial = False
        """Set it if the song began before this take did."""
        self.breaks: list[tuple[float, float]] = []
        """Where the song had ended before it carried on. Cards that were named then were not sung."""
        self._recent, self._since = recent, now + SETTLING
        self._reader: SongReader | None = None
        self._listener = SongListener(_NoWords(), start=start)
        self._song: Song | None = None
        self._found: dict[Cards, tuple[CardHeard, ...]] = {}

    @property
    def quiet(self) -> float:
        """Seconds since the last singing. It is 0 until there has been some since the key."""
        listener = self._listener
        return listener.quiet if self.fed - listener.quiet > self._since else 0.0

    @property
    def over(self) -> bool:
        return self.quiet >= QUIET or (self.quiet > 0 and self._listener.done) or self.fed - self.start >= LONGEST

    @property
    def words(self) -> tuple[SungWord, ...]:
        return self._listener.words

    def follow(self, reader: SongReader | None, received: float) -> None:
        """Hears what has come in. If the model has just become ready, it starts again from the top. It blocks."""
        if reader and not self._reader and received - self.start < LONGEST:
            self._reader, self.fed, self._song = reader, self.start, None
            self._listener = SongListener(reader, start=self.start)
        while self.fed < min(received, self.end or received) and not self._song and (self.end or not self.over):
            stop = min(received, self.end or received, self.fed + STRIDE)
            self._listener.feed(self._sung(self.fed, stop))
            self.fed = stop

    def heard(self, began: float, laid: Sequence[Cards]) -> SongHeard:
        """The song has ended, and has been followed to its end. It blocks."""
        if self.deaf:
            return SongHeard(began=began, deaf=self.deaf)
        span = self.start, self.fed
        if not self._reader or not self._listener.sang:
            deaf = Message("pablo-why-no-singing" if self._reader else "pablo-why-no-model")
            return SongHeard(began=began, span=span, deaf=deaf)
        song = self._song = self._song or self._listener.finish()
        for cards in laid:
            if cards not in self._found:
                self._found[cards] = self._find([_completed(card, song) for card in cards], song)
        words = tuple((word.text, round(word.start, 2), round(word.end, 2)) for word in song.words)
        return SongHeard(began=began, span=span, words=words, cards=tuple(self._found[cards] for cards in laid))

    def _sung(self, start: float, end: float) -> Samples:
        samples = self._recent(start, end).copy()
        for edges in self.breaks:
            samples[slice(*(max(0, round((edge - start) * RATE)) for edge in edges))] = 0
        return samples

    def _find(self, cards: list[Card], song: Song) -> tuple[CardHeard, ...]:
        named = [card for card in cards if card.words]
        sought = iter(find_cards(named, song) if named else [])
        findings = [next(sought) if card.words else Finding(card, Met.UNSURE) for card in cards]
        doubted = {(finding.word, finding.start) for finding in findings if finding.met is Met.UNSURE}
        # Where two cards need one word, which of them got it is chance, so both are in doubt.
        shared = doubted & {(finding.word, finding.start) for finding in findings if finding.met is Met.YES}

        def heard(found: Finding) -> CardHeard:
            both = (found.word, found.start) in shared
            met = None if both or (self.partial and found.met is Met.NO) else _MET[found.met]
            return CardHeard(met=met, word=found.word, start=found.start, end=found.end, shared=both)

        return tuple(map(heard, findings))
