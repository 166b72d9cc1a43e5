"""Adapts Whisper's encoder once more, to words in the other languages. It starts from the English adapter.

That one has learnt to make every sound an English word, so that "parra amarelo" comes out as "parra yellow". The head
goes on reading its rows, and only the decoder gets these.
"""

import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from models.training.dictation import Dictation
from models.training.fit import fit
from models.training.foreign_script import LANGUAGES, game_lists
from models.training.passages import Written
from models.training.script import pick
from models.training.signals import add, between, count, faster, gain, levelled
from models.training.stock import Stock, one_of
from models.training.takes import FILLER, RATE, WORD, Take
from models.training.whisper import HEAD_WIDTH, HEADS, Whisper
from models.training.work import Rng
from referee.hearing.features import FRAME, PADDING, REACH, whisper_input
from referee.hearing.prompt import prompt_for
from referee.hearing.tokens import Tokens

_FRAMES_IN_BATCH = 420
_GRAIN = 6 * FRAME
_LONGEST = 1.9
"""Seconds of a take."""
_MOST_TOKENS = 9


class ForeignDictation(Dictation):
    def __init__(self, whisper: Whisper, tokens: Tokens, stock: Stock, rng: Rng) -> None:
        super().__init__(whisper, tokens, stock, [], rng)
        self._own: dict[str, list[int]] = defaultdict(list)
        nothing = torch.zeros(1, 1, HEADS * HEAD_WIDTH), torch.zeros(1, 1)
        for language in LANGUAGES:
            for words in game_lists(language):
                self._own[language].append(len(self._lists))
                self._lists.append((language, {word for entry in words for word in entry.split()}))
                prompt = torch.tensor([prompt_for(tokens, words, language)[:-1]])
                with torch.no_grad():
                    self._past.append(whisper.decode(prompt, *nothing)[1].half())

    def _prompt(self, rng: Rng, written: Written) -> int:
        if (own := self._own[written.language]) and rng.random() < 0.85:
            holding = [n for n in own if self._lists[n][1] >= set(written.words[0].split())]
            return one_of(rng, holding if holding and rng.random() < 0.9 else own)
        return super()._prompt(rng, written)

    def _spelt(self, written: Written) -> list[int]:
        if written.label != WORD:
            return super()._spelt(written)
        return self._tokens.spell(f"{written.words[0].capitalize()}.")[:_MOST_TOKENS]


def _takes(stock: Stock, rng: Rng) -> Iterator[Take]:
    formant = [take for take in stock.lines if "+" in take.voice]
    neural = [take for take in stock.lines if "+" not in take.voice]
    real = [[take for take in stock.real_words if take.language == language] for language in LANGUAGES]
    while True:
        pools = neural, formant, *real, stock.fillers
        take = one_of(rng, pools[rng.choice(len(pools), p=[0.66, 0.2, 0.07, 0.01, 0.04, 0.02])])
        if len(take.samples) < count(_LONGEST):
            yield replace(take, language=pick(rng, list(LANGUAGES))) if take.label == FILLER else take


def _passage(stock: Stock, take: Take, rng: Rng) -> tuple[Any, Written]:
    said = levelled(faster(take.samples, between(rng, 0.86, 1.16)))
    before, lead, tail = count(0.3), count(rng.uniform(0.06, 0.2)), count(rng.uniform(0.05, 0.16))
    dry = np.zeros(before - (-(lead + len(said) + tail) // _GRAIN) * _GRAIN, np.float32)
    add(dry, said, before + lead)
    if rng.random() < 0.25:
        knock = levelled(one_of(rng, (stock.card, stock.knock))(rng)) * gain(rng.uniform(-16, 0))
        add(dry, knock, before + lead + round(rng.uniform(-0.35, 0.5) * RATE))
    frames = slice(max(0, lead // FRAME - REACH), (lead + len(said)) // FRAME + REACH)
    picture = whisper_input(stock.stage(rng, dry, lowest=9)[before:])
    return picture, Written(frames, take.label, take.words, take.language)


def _batches(stock: Stock, rng: Rng) -> Iterator[list[tuple[Any, Written]]]:
    waiting: dict[int, list[tuple[Any, Written]]] = defaultdict(list)
    for take in _takes(stock, rng):
        picture, written = _passage(stock, take, rng)
        waiting[size := picture.shape[2] // 2].append((picture, written))
        if len(waiting[size]) * size >= _FRAMES_IN_BATCH:
            yield waiting.pop(size)


def train_foreign(stock: Stock, weights: str, folder: Path, english: Path, steps: int, rng: Rng) -> dict[str, bytes]:
    """`weights` is Whisper's published file, `folder` has its tokeniser, and `english` is adapter.npz."""
    torch.manual_seed(3)
    whisper = Whisper(weights)
    with np.load(english) as stored:
        for name in stored.files:
            changed = (key := name.replace(".", "/")) in whisper.changes
            values = torch.nn.Parameter(torch.from_numpy(stored[name]).float(), requires_grad=changed)
            (whisper.changes if changed else whisper.silence)[key] = values
    dictation, batches = ForeignDictation(whisper, Tokens(folder), stock, rng), _batches(stock, rng)

    def loss() -> Any:
        pictures, written = zip(*next(batches), strict=True)
        states = whisper.encode(torch.from_numpy(np.concatenate(pictures)))[:, :-PADDING]
        return dictation.loss(rng, states, written) / 10

    fit([(whisper.changes, 5e-4)], loss, steps, decay=0.01)
    changes = {name: values for name, values in whisper.adapter().items() if name.startswith("encoder.layers")}
    np.savez(adapter := io.BytesIO(), **changes)
    return {"foreign.npz": adapter.getvalue()}
