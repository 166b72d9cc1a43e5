"""What Whisper's frozen decoder is asked to write in training: any word, after any list of words as its prompt."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from torch.nn import functional

from models.training.passages import Written
from models.training.script import NEAR_MISSES, NUMBERS, neighbours
from models.training.stock import Stock, one_of
from models.training.takes import FILLER, QUIET, TALK
from models.training.whisper import HEAD_WIDTH, HEADS, Whisper
from models.training.work import Rng
from referee.hearing.prompt import FILLERS, prompt_for
from referee.hearing.tokens import Tokens

_LIST = 14
"""Words in a made-up game."""
_MOST_TOKENS = 6


class Dictation:
    def __init__(self, whisper: Whisper, tokens: Tokens, stock: Stock, games: Sequence[list[str]], rng: Rng) -> None:
        """`games` are the real games' words. Made-up games are drawn from all that the stock says."""
        self._whisper, self._tokens = whisper, tokens
        self._fillers = sorted({tokens.spell(way)[0] for word in FILLERS for way in (word, word.capitalize())})
        self._near_misses = {*NEAR_MISSES, *neighbours()} - set(NUMBERS)
        spoken: dict[str, Counter[str]] = defaultdict(Counter)
        for take in stock.single_words + stock.real_words + stock.calls + stock.plays:
            spoken[take.language].update(take.words)
        lists = [("en", words) for words in games]
        for language, counts in sorted(spoken.items()):
            # The commoner words are in more games, so that they meet more rivals.
            for words in (sorted(counts), *[sorted(word for word, _ in counts.most_common(70))] * 3):
                order = rng.permutation(words).tolist()
                lists += [(language, order[at : at + _LIST]) for at in range(0, len(order), _LIST)]
        self._lists = [(language, set(words)) for language, words in lists]
        self._games = range(len(games))
        prompts = [prompt_for(tokens, words, language) for language, words in lists]
        self._last = prompts[0][-1]
        with torch.no_grad():
            nothing = torch.zeros(1, 1, HEADS * HEAD_WIDTH), torch.zeros(1, 1)
            self._past = [whisper.decode(torch.tensor([prompt[:-1]]), *nothing)[1].half() for prompt in prompts]

    def _prompt(self, rng: Rng, written: Written) -> int:
        # A language of which the stock holds no single words has no lists of its own.
        own = [n for n, (language, _) in enumerate(self._lists) if language == written.language] or [*self._games]
        holding = [n for n in own if self._lists[n][1] >= set(written.words)]
        games, luck = [n for n in holding if n in self._games], rng.random()
        if games and luck < 0.8:
            return one_of(rng, games)
        if holding and not games and luck < 0.4:
            return one_of(rng, holding)
        if written.language == "en" and rng.random() < 0.8:
            return 0 if self._near_misses.intersection(written.words) else one_of(rng, self._games)
        return one_of(rng, own)

    def _spelt(self, written: Written) -> list[int]:
        if written.label in (QUIET, FILLER):
            return self._tokens.special("endoftext") if written.label == QUIET else self._fillers[:1]
        spelt = self._tokens.spell(f"{' '.join(written.words).capitalize()}.")
        return spelt[: 3 if written.label == TALK else _MOST_TOKENS]

    def loss(self, rng: Rng, states: Any, batch: Sequence[Written | None]) -> Any:
        """The sum over the batch. Sound with no speech counts for little, as the head is there to tell that."""
        asked = [(n, one) for n, one in enumerate(batch) if one and (one.label == FILLER or all(one.words))]
        if not asked:
            return states.sum() * 0
        spelt = [self._spelt(one) for _, one in asked]
        size, bias = max(map(len, spelt)), torch.full((len(asked), states.shape[1]), -1e9)
        for row, (_, one) in zip(bias, asked, strict=True):
            row[one.frames] = 0
        pasts = [self._past[self._prompt(rng, one)] for _, one in asked]
        known = torch.tensor([past.shape[4] for past in pasts])
        past = torch.cat([functional.pad(one, (0, 0, 0, int(known.max()) - one.shape[4])) for one in pasts], 2).float()
        given = torch.tensor([[self._last, *tokens, *[0] * size][:size] for tokens in spelt])
        rows, _ = self._whisper.decode(given, states[[n for n, _ in asked]], bias, past, known)
        chances = self._whisper.log_chances(torch.cat([rows[n, : len(tokens)] for n, tokens in enumerate(spelt)]))
        wanted = torch.tensor([token for tokens in spelt for token in tokens])
        missed = -chances.gather(1, wanted[:, None])[:, 0]
        fillers = -chances[:, self._fillers].logsumexp(1)
        labels = torch.tensor([one.label for (_, one), tokens in zip(asked, spelt, strict=True) for _ in tokens])
        weights = torch.where((labels == QUIET) | (labels == TALK), 0.2, 1.0)
        return (torch.where(labels == FILLER, fillers, missed) * weights).sum()
