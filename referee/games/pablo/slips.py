"""Looks for a word that the recogniser may have taken for another, and has the sound itself decide.

The word is written into a verse wherever the verse sounds most like it, and the recogniser is asked how much less
likely that reading is than its own.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from referee.core.languages import Language
from referee.games.pablo.words.sounds import sound_of
from referee.games.pablo.words.spelling import words_of
from referee.hearing.song import Verse

TRIES = (0.62, 0.7)
"""The least promise, which is mostly likeness, for each reading that is weighed for one card. Each takes 0.1 s."""
DOUBT = 0.3
"""Added to the promise of a place where the recogniser has no faith in its own words."""
LIKENESS_WORTH, PLAIN_LIKENESS, BEST_ODDS = 20.0, 0.7, -2.0
"""Of seven ways to join odds and likeness, this one best parted sung words from decoys in both languages."""
UNWEIGHED = -9.4
"""Stands for the odds where an engine gives none, so that a word is sure only if it sounds all but the same."""
SPLIT_COST = 0.08
"""Off the likeness, where the word would be only a part of one that was heard."""
_BROAD = str.maketrans("bdgvzjCTmAYiulw", "ptkfsSSfneaeoro")
"""Sounds that a room and a tune blur into each other."""


@dataclass(frozen=True)
class Slip:
    form: str
    verse: Verse
    first: int
    stop: int
    """The verse's words in whose place it would stand."""
    likeness: float
    odds: float | None
    """In nats, against the verse as it was read."""

    @property
    def weight(self) -> float:
        """The evidence that the form was sung, in nats more or less."""
        resemblance = LIKENESS_WORTH * (self.likeness - PLAIN_LIKENESS)
        if self.odds is None:
            return resemblance + UNWEIGHED
        # Odds against a word say less where the recogniser was only guessing, and so do odds for it.
        chance = min(word.chance for word in self.verse.words[self.first : self.stop])
        return resemblance + min(self.odds, BEST_ODDS) * (1 + chance) / 2


@dataclass(frozen=True)
class _Slot:
    sound: str
    before: str
    after: str
    first: int
    stop: int
    cost: float


def _slots_in(words: Sequence[str], count: int) -> Iterator[_Slot]:
    """Every run of up to three words, and every run that begins or ends inside a long word."""
    for first in range(len(words)):
        for stop in range(first + 1, min(first + 3, len(words)) + 1):
            run = " ".join(words[first:stop])
            cuts = [(0, len(run))]
            if stop - first < 3:
                cuts += [(cut, len(run)) for cut in range(2, len(words[first]) - 1)]
                cuts += [(0, len(run) - cut) for cut in range(2, len(words[stop - 1]) - 1)]
            for start, end in cuts:
                marks = run[len(run.rstrip(".,!?")) :] if end == len(run) else f" {run[end:]}"
                before, after = " ".join([*words[:first], run[:start]]), " ".join([marks, *words[stop:]])
                cost = SPLIT_COST * (end - start < len(run))
                if sound := " ".join(words_of(run[start:end])):
                    # Another reading's words are counted in the verse's own, as nearly as can be.
                    place = min(first * count // len(words), count - 1)
                    yield _Slot(sound, before, after, place, min(count, place + stop - first), cost)


@lru_cache(maxsize=32)
def _slots(text: str, others: tuple[str, ...]) -> list[_Slot]:
    found: dict[str, _Slot] = {}
    for reading in (text, *others):
        for slot in _slots_in(reading.split(), len(text.split())):
            if slot.sound not in found or slot.cost < found[slot.sound].cost:
                found[slot.sound] = slot
    return list(found.values())


def _likeness(these: Sequence[str], those: Sequence[str], language: Language) -> NDArray[np.float32]:
    """From 0 to 1, in a row for each of `these` and a column for each of `those`."""
    fine = [[sound_of(text, language) for text in texts] for texts in (these, those)]
    broad = [[sound.translate(_BROAD) for sound in sounds] for sounds in fine]
    scores = [process.cdist(rows, columns, scorer=fuzz.ratio) for rows, columns in (fine, broad)]
    return np.asarray((scores[0] + scores[1]) / 200, np.float32)


def _written(form: str, slot: _Slot) -> str:
    opens = not slot.before.strip() or slot.before.rstrip().endswith((".", "!", "?"))
    return " ".join(f"{slot.before} {form.capitalize() if opens else form}{slot.after}".split())


def find_slips(forms: Mapping[Language, Sequence[str]], verses: Sequence[Verse]) -> list[Slip]:
    """The likeliest places for any of a card's forms, the weightiest first."""
    places = []
    for verse in verses:
        slots = _slots(verse.text, verse.others)
        if slots and (wanted := forms.get(verse.language)):
            scores = _likeness(wanted, [slot.sound for slot in slots], verse.language) - [slot.cost for slot in slots]
            # The first form is the card's own word, and of two that fit as well, it is the one to try.
            ranks = scores - 0.05 * (np.arange(len(wanted)) > 0)[:, None]
            ranks += [DOUBT * (1 - min(word.chance for word in verse.words[slot.first : slot.stop])) for slot in slots]
            for at in np.argsort(-ranks, axis=None, kind="stable")[:20]:
                row, column = divmod(int(at), len(slots))
                places.append((ranks[row, column], float(scores[row, column]), wanted[row], verse, slots[column]))
    slips: list[Slip] = []
    for promise, score, form, verse, slot in sorted(places, key=lambda place: -place[0]):
        tried = any(slip.verse is verse and (slip.form, slip.first) == (form, slot.first) for slip in slips)
        if len(slips) < len(TRIES) and promise >= TRIES[len(slips)] and not tried:
            odds = verse.odds(_written(form, slot)) if verse.odds else None
            slips.append(Slip(form, verse, slot.first, slot.stop, score, odds))
    return sorted(slips, key=lambda slip: -slip.weight)
