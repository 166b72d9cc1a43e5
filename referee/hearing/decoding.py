"""From the head's chances, frame by frame, to words that are sure or not.

The thresholds were set on the benchmarks, as the loosest that kept false fouls within their target.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from referee.core.vocabulary import Vocabulary
from referee.hearing.features import Picture
from referee.hearing.recogniser import FILLER, OTHER, QUIET, Word

HEAD_WEIGHT, OPINION_WEIGHT, CALL_BIAS = 0.6, 0.55, 0.75
"""How the two log-chances of a word add up: near the logistic fit to real words, with calls made likelier."""
FILLER_BIAS, FILLER_FLOOR = 1.8, 0.04
"""Whisper would sooner write nothing even for a clear "hmm", and has more spellings for "um" than can be listed."""
OPINION_FLOOR = 2e-3
"""The second opinion can doubt a word, but never rule it out."""
SURE = 0.78
"""The chance that makes a word sure."""
SURE_FILLER = (0.22, 0.26, 0.38, 0.44), (1.0, 0.88, 0.88, 0.5)
"""Seconds, and the chance that makes a filler of that length sure. Someone who is thinking holds the sound; a briefer
one is more often a sigh, a cleared throat or a swallowed word."""
LIKELY_FILLER = 0.5
"""From this chance a filler is worth a question to the table."""
NO_CALL = 0.1
"""Speech is surely no call if the chance of one stays under this."""
LIKELY_CALL = 0.3
"""From this chance a call is the best reading of a word: in a game, calls are far commoner than other words."""
POSSIBLE, POSSIBLE_INSTEAD = 0.001, 0.03
"""The chances under which a call is ruled out: in other speech, and in place of another call."""
CALL_FRAMES = 8
"""About the shortest call."""
LONGEST_WORD = 65
"""Frames. Other speech that lasts longer is searched for a call, not weighed as one word."""
SHORTEST, BLUR = 3, 5
"""Frames: the least that makes a word, and how far a word's edge is in doubt."""
EDGE = 2
"""Frames at each end of a word that say little about which word it is."""
SHORTEST_REPEAT, REPEAT_FROM = 9, 0.15
"""The frames that each saying of a repeated word needs, and the chance of a start between them."""
IN_SENTENCE = 0.5
CROWDED = 0.33
"""The chance of a second voice that puts a word in doubt. Two in three overlaps reach it, and hardly a lone call."""
EDGE_COST = 3.0
"""What a word's start or end must be worth, in nats. It keeps a flicker of belief from becoming a word."""
JOIN_COST = 3.0
"""And more where one word follows another at once, besides the head's own doubt that a word starts there."""
SHADOW = 0.25
"""Seconds. A shorter hint of a word, this near to the word itself, is its echo or the voice starting up."""


def _without_shadows(words: list[Word]) -> list[Word]:
    def is_shadow(hint: Word) -> bool:
        near = [word.text for word in words if word.start - SHADOW < hint.end and hint.start < word.end + SHADOW]
        return hint.text == OTHER and hint.end - hint.start < SHADOW and hint.rival in near

    return [word for word in words if not is_shadow(word)]


@dataclass(frozen=True)
class Reading:
    labels: Sequence[str]
    """The first is `QUIET`."""
    vocabulary: Vocabulary
    chances: Picture
    """A row for each frame, and a column for each label."""
    starts: Picture
    """The chance that a word starts at each frame."""
    in_sentence: Picture
    crowded: Picture
    """The chance that someone else's voice lies over the word."""
    frame_seconds: float
    opinion: Callable[[slice], Picture]
    """A second chance for each label, as the first word in those frames."""

    def words(self) -> list[Word]:
        runs = [(label, part) for label, frames in self._runs() for part in self._repeats(label, frames)]
        spoken = [frames for label, frames in runs if label != QUIET]
        found = []
        for label, frames in runs:
            before = max((other.stop for other in spoken if other.stop <= frames.start), default=0)
            after = min((other.start for other in spoken if other.start >= frames.stop), default=None)
            if word := self._word(label, frames, slice(before, after)):
                crowded = label != QUIET and self.crowded[frames].mean() >= CROWDED
                found.append(replace(word, overlapped=True) if crowded else word)
        return _without_shadows(found)

    def _repeats(self, label: str, frames: slice) -> Iterator[slice]:
        """A word said twice with no pause, as in "seven seven", is one run with a start in the middle of it."""
        start = frames.start
        if label in self.vocabulary.repeated:
            for frame in range(start + SHORTEST_REPEAT, frames.stop - SHORTEST_REPEAT):
                if frame - start >= SHORTEST_REPEAT and self.starts[frame] > max(REPEAT_FROM, self.starts[frame + 1]):
                    yield slice(start, frame)
                    start = frame
        yield slice(start, frames.stop)

    def _runs(self) -> Iterator[tuple[str, slice]]:
        """The likeliest sequence of labels, by Viterbi's method over the few that are in the running."""
        running = np.union1d([0], np.flatnonzero(self.chances.max(axis=0) > 0.1))
        gains = np.log(self.chances[:, running] + 1e-4)
        changes = 1 - np.eye(len(running))
        joins = changes * np.outer(running > 0, running > 0)
        costs = EDGE_COST * changes + joins * (JOIN_COST - 2 * np.log(self.starts + 1e-3))[:, None, None]
        best, came_from = np.zeros(len(running)), []
        for cost, gain in zip(costs, gains, strict=True):
            options = best - cost
            came_from.append(options.argmax(axis=1))
            best = options.max(axis=1) + gain
        path = [int(best.argmax())]
        for pointers in came_from[:0:-1]:
            path.append(int(pointers[path[-1]]))
        start = 0
        for state, run in groupby(reversed(path)):
            end = start + len(list(run))
            yield self.labels[running[state]], slice(start, end)
            start = end

    def _word(self, label: str, frames: slice, around: slice) -> Word | None:
        """`around` reaches to the words on either side."""
        if label == QUIET:
            return self._in_quiet(frames)
        if frames.stop - frames.start < SHORTEST:
            return None
        start, end = self._seconds(frames)
        if label == OTHER and frames.stop - frames.start > LONGEST_WORD:
            call = self._call_within(frames, None)[0]
            return Word(OTHER, start, end, call is None, call, possible=self._hidden_in(frames))
        shares = self._shares(frames, around if label in (OTHER, FILLER, *self.vocabulary.call_words) else None)
        best, second = 1 + np.argsort(-shares[1:])[:2]
        if self.labels[best] == OTHER and self._is_call[second] and shares[second] >= LIKELY_CALL:
            best, second = second, best
        label = self.labels[best]
        sure = bool(shares[best] > (np.interp(end - start, *SURE_FILLER) if label == FILLER else SURE))
        apart = bool(self.in_sentence[frames].mean() < IN_SENTENCE)
        if label == OTHER or (label == FILLER and shares[best] < LIKELY_FILLER):
            call = self._possible_call(shares)
            possible = self._calls_from(shares, POSSIBLE) | self._hidden_in(frames)
            return Word(OTHER, start, end, call is None, call, apart, possible)
        possible = self._calls_from(shares, POSSIBLE_INSTEAD) - {label}
        rival = None if sure else self.labels[second]
        if rival and rival == self.vocabulary.twins.get(label):
            sure = bool(shares[best] + shares[second] >= SURE)
        return Word(label, start, end, sure, rival, apart, possible)

    def _in_quiet(self, frames: slice) -> Word | None:
        whole = frames == slice(0, len(self.chances))
        # The words on either side blur into it.
        frames = slice(frames.start + BLUR * (frames.start > 0), frames.stop - BLUR * (frames.stop < len(self.chances)))
        if frames.stop - frames.start < SHORTEST:
            return None
        call, where = self._call_within(frames, slice(None) if whole else None)
        if call:
            return Word(OTHER, *self._seconds(where), False, call)
        return Word(QUIET, *self._seconds(frames), True, possible=self._hidden_in(frames)) if whole else None

    def _call_within(self, frames: slice, asked: slice | None) -> tuple[str | None, slice]:
        """A call that may lie where the head comes nearest to hearing one, and that place."""
        likeness = np.convolve(self.chances[frames] @ self._is_call, np.full(CALL_FRAMES, 1 / CALL_FRAMES))
        end = frames.start + int(likeness.argmax()) + 1
        where = slice(max(frames.start, end - CALL_FRAMES), min(frames.stop, end))
        if likeness.max() < NO_CALL / 4:
            return None, where
        return self._possible_call(self._shares(where, asked)), where

    def _hidden_in(self, frames: slice) -> frozenset[str]:
        """Calls that another voice may be talking over."""
        size = min(CALL_FRAMES, frames.stop - frames.start)
        peaks = sliding_window_view(self.chances[frames], size, axis=0).mean(axis=2).max(axis=0)
        return self._calls_from(peaks, POSSIBLE)

    def _calls_from(self, chances: Picture, least: float) -> frozenset[str]:
        return frozenset(compress(self.labels, chances * self._is_call >= least))

    def _possible_call(self, shares: Picture) -> str | None:
        return self.labels[int((shares * self._is_call).argmax())] if shares @ self._is_call >= NO_CALL else None

    def _shares(self, frames: slice, asked: slice | None) -> Picture:
        """The chance of each label for one word, with a second opinion on the frames that are `asked` about."""
        edge = min(EDGE, (frames.stop - frames.start) // 4)
        odds = np.log(self.chances[frames.start + edge : frames.stop - edge] + 1e-4).mean(axis=0)
        if asked:
            is_filler = np.array(self.labels) == FILLER
            opinion = np.log(self.opinion(asked) + np.where(is_filler, FILLER_FLOOR, OPINION_FLOOR))
            odds = HEAD_WEIGHT * odds + OPINION_WEIGHT * opinion + CALL_BIAS * self._is_call + FILLER_BIAS * is_filler
        shares: Picture = np.exp(odds - odds.max())
        shares /= shares.sum()
        return shares

    def _seconds(self, frames: slice) -> tuple[float, float]:
        return frames.start * self.frame_seconds, frames.stop * self.frame_seconds

    @cached_property
    def _is_call(self) -> Picture:
        return np.array([label in self.vocabulary.call_words for label in self.labels], np.float32)
