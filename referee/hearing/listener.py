"""Sound in, events out, for every engine. It does no I/O and reads no clock.

Theory of operation: sound is taken in steps of 40 ms, however it arrives, so nothing depends on the block size. The
gate hears every step. A stretch of voice goes to the recogniser once it has ended, and a knock goes to the click
network. What they find waits until nothing earlier can still turn up, and so events leave in the order of their starts.
"""

from collections.abc import Iterable

import numpy as np

from referee.core.events import RATE, CardSound, Din, Event, Heard, HeardUpTo, Kind, Silence, Voiceprint
from referee.core.vocabulary import Vocabulary
from referee.hearing.clicks import (
    LENGTH,
    LIKELY_CARD,
    MOUTH_OPENS,
    NEEDED,
    POSSIBLE_CARD,
    WORD_RELEASES,
    Knock,
    examine,
)
from referee.hearing.features import HOP, Picture
from referee.hearing.gate import Gate
from referee.hearing.phrases import Phrase
from referee.hearing.presence import Presence, loudness
from referee.hearing.prints import LEAD, Timbre, word_print
from referee.hearing.recogniser import Recogniser, Samples
from referee.hearing.segments import Segments
from referee.hearing.speech import Speech
from referee.hearing.tape import Tape

STEP = 4 * HOP
_WHILE_QUIET, _WHILE_SPEAKING = 4, 2
"""Steps that the gate is given at once, which costs little more than one. A knock takes longer than the first to
examine, and the pause after a word is longer than the second."""
KEPT = 6
"""Seconds of sound at hand: the longest piece of talk, a pause and the margins fit well inside."""
SILENCE_FROM = 0.2
"""Seconds of digital zeros that are reported."""
ONE_CARD = 0.4
"""Seconds within which knocks are one card sliding, landing and settling."""
FLUSH = 1.2
"""Seconds of quiet after which nothing is left waiting."""
CLEAR_CALL = 0.9
"""The chance from which a call teaches how loud and how near the players are."""
_ANY_RISE = 1.0
"""Decibels. A knock that is no louder than the moment before it is only a ripple in the room's noise."""
_TAIL = 0.1
"""Seconds of a word's echo that go into its print."""
_SOFTER = {Kind.NOISE: 0.0, Kind.STUTTER: 7.0, Kind.FILLER: 11.0}
"""Decibels by which a player's sound that is no word is fainter than one. Most of a hum lies under the speech band."""
_DRIFT = 0.02
"""The share of each step's mean that goes into the constant offset which some sound cards add."""


class Listener:
    def __init__(self, recogniser: Recogniser, vocabulary: Vocabulary, start: float = 0.0, channel: int = 0) -> None:
        """`start` is the time of the first sample on the audio clock."""
        self._start, self._channel, self._clucks = start, channel, vocabulary.clucks
        self._gate, self._audio, self._segments = Gate(), Tape(KEPT * RATE), Segments(KEPT)
        self._speech = Speech(recogniser, vocabulary, self._audio, self._segments)
        self._presence = Presence()
        self._offset: float | None = None
        self._unread: Samples = np.zeros(0, np.float32)
        self._unjudged: list[Samples] = []
        self._waiting: list[Phrase | Knock] = []
        self._recent: list[Phrase] = []
        self._zeros_from: float | None = None
        self._last_card = CardSound(-ONE_CARD)
        self._last_noise: Knock | None = None
        self._last_cluck: Knock | None = None
        self._heard_up_to = 0.0

    def listen_for(self, recogniser: Recogniser, vocabulary: Vocabulary) -> None:
        """Changes the words in mid-stream. What has been learnt of the table stays."""
        self._clucks = vocabulary.clucks
        self._speech.listen_for(recogniser, vocabulary)

    def feed(self, samples: Samples) -> list[Event]:
        unread = np.concatenate([self._unread, samples], dtype=np.float32)
        whole = len(unread) - len(unread) % STEP
        self._unread = unread[whole:]
        events: list[Event] = []
        for block in unread[:whole].reshape(-1, STEP):
            now = (self._fed + STEP) / RATE
            events += self._zeros(block, now)
            self._unjudged.append(self._centred(block))
            if len(self._unjudged) >= self._at_once:
                for judged in self._judged():
                    events += self._step(*judged, now) + self._room()
        return events

    def finish(self) -> list[Event]:
        """Whatever was still being said when the stream ended."""
        end = (self._fed + len(self._unread)) / RATE
        rest = np.zeros(round(FLUSH * RATE / STEP) * STEP, np.float32)
        rest[: len(self._unread)] = self._unread - (self._offset or 0.0)
        self._unjudged += list(rest.reshape(-1, STEP))
        events = [event for judged in self._judged() for event in self._step(*judged, end)]
        last = HeardUpTo(self._start + end, self._channel, self._start + end)
        return [*(event for event in events if not isinstance(event, HeardUpTo)), last]

    @property
    def _fed(self) -> int:
        return self._audio.end + STEP * len(self._unjudged)

    @property
    def _at_once(self) -> int:
        """Steps that can be gathered for the gate, as nothing can be decided before the last of them."""
        if self._waiting or self._segments.knocks:
            return 1
        return _WHILE_SPEAKING if self._segments.speaking else _WHILE_QUIET if self._speech.idle else 1

    def _judged(self) -> Iterable[tuple[Samples, Picture]]:
        """Each of the gathered steps, with the gate's rows for it."""
        blocks, self._unjudged = self._unjudged, []
        return zip(blocks, self._gate.step(np.concatenate(blocks)).reshape(len(blocks), STEP // HOP, -1), strict=True)

    def _zeros(self, block: Samples, now: float) -> list[Event]:
        if block.any():
            self._zeros_from = None
        elif self._zeros_from is None:
            self._zeros_from = now - STEP / RATE
        elif now - self._zeros_from >= SILENCE_FROM:
            return [Silence(self._start + self._zeros_from, self._start + now, self._channel)]
        return []

    def _centred(self, block: Samples) -> Samples:
        mean = float(block.mean())
        self._offset = mean if self._offset is None else self._offset + _DRIFT * (mean - self._offset)
        return np.where(block == 0, block, block - np.float32(self._offset))

    def _room(self) -> list[Event]:
        if self._audio.end % Presence.LOOK >= STEP:
            return []
        self._presence.hear_room(self._audio.between(self._audio.end - Presence.LOOK, self._audio.end))
        lost, end = self._presence.din, self._start + self._audio.end / RATE
        return [Din(end - Presence.LOOK / RATE, end, self._channel, lost)] if lost else []

    def _step(self, block: Samples, marks: Picture, now: float) -> list[Event]:
        self._audio.add(block)
        self._segments.add(marks, self._presence.stands_out(block))
        if phrases := self._speech.step():
            self._waiting += phrases
            self._recent = [p for p in self._recent if p.end + WORD_RELEASES >= self._heard_up_to] + phrases
        knocks = self._segments.knocks
        while knocks and round(knocks[0] * RATE) + NEEDED <= self._audio.end:
            self._waiting.append(examine(knocks.pop(0), self._audio))
        settled = min(self._speech.open_from, self._segments.known - MOUTH_OPENS, *knocks)
        events = self._release(settled, now) if self._waiting else []
        if settled > self._heard_up_to:
            self._heard_up_to = settled
            events.append(HeardUpTo(self._start + settled, self._channel, self._start + now))
        return events

    def _card(self, knock: Knock) -> list[CardSound]:
        if knock.card < POSSIBLE_CARD or knock.rise < _ANY_RISE:
            return []
        card, last = CardSound(self._start + knock.start, knock.card >= LIKELY_CARD), self._last_card
        same = card.time - last.time < ONE_CARD
        self._last_card = CardSound(card.time, card.sure or (same and last.sure))
        return [card] if not same or card.sure > last.sure else []

    def _release(self, settled: float, now: float) -> list[Event]:
        events: list[Event] = []
        self._waiting.sort(key=lambda found: found.start)
        while self._waiting and self._waiting[0].start < settled:
            found = self._waiting.pop(0)
            if isinstance(found, Phrase) and found.start <= now:
                events += self._spoken(found, now)
            # The cut at a stream's end is a click too.
            elif isinstance(found, Knock) and found.start + LENGTH <= now:
                events += self._knocked(found, now)
        return events

    def _knocked(self, knock: Knock, now: float) -> list[Event]:
        if self._last_cluck and knock.trails(self._last_cluck):
            return []
        phrase, cards = knock.phrase(self._recent, self._last_noise, self._clucks), list[CardSound]()
        if phrase.kind is Kind.NOISE:
            self._last_noise, cards = knock, self._card(knock)
        else:
            self._last_cluck = knock
        stranger = self._presence.stranger_knocked(knock.level, knock.rise)
        self._presence.hear_click(phrase.chance(Kind.CLUCK))
        return [*cards, *self._heard(phrase, now, knock.level, stranger, knock.timbre, cluck=True)]

    def _spoken(self, phrase: Phrase, now: float) -> list[Event]:
        first = max(round(phrase.start * RATE) - LEAD, self._audio.end - KEPT * RATE)
        samples = self._audio.between(first, max(first, round((phrase.end + _TAIL) * RATE)))
        level = loudness(samples)
        # Scraps and hums say too little about a voice.
        if phrase.kind in _SOFTER:
            return self._heard(phrase, now, level, self._presence.stranger(level + _SOFTER[phrase.kind]), ())
        timbre, nearness = word_print(samples)
        stranger = self._presence.stranger(level, nearness)
        if phrase.chance(Kind.CALL) >= CLEAR_CALL:
            self._presence.hear_call(level, nearness)
        return self._heard(phrase, now, level, stranger, timbre)

    def _heard(
        self, phrase: Phrase, now: float, level: float, stranger: float, timbre: Timbre, cluck: bool = False
    ) -> list[Event]:
        start, end = self._start + phrase.start, self._start + min(phrase.end, now)
        sound = Heard.read_as(
            phrase.readings,
            start,
            end,
            decided=self._start + now,
            error=phrase.error,
            channel=self._channel,
            overlap=round(phrase.overlap, 3),
            stranger=stranger,
            level=round(level, 1),
            versions=phrase.versions,
        )
        return [Voiceprint(start, cluck, timbre, self._channel), sound] if timbre else [sound]
