"""The dry sounds that benchmarks stage their scenes from.

Colours, animals, other words, clucks, fillers, cards and noises are the corpus's real recordings. Parra-calls and
stutters are spliced from real words. The corpus has no "parrattle", "blue out" or sentences: those are synthetic.
"""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.games.parrattle.rules.cards import CALLS, PARRATTLE, Colour, parra

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "audio"
PLAYERS = ("North", "East", "South", "West")


class Sounds:
    """Dry clips by what they are."""

    def __init__(self, yardstick: Any, corpus: Path) -> None:
        self.yardstick = yardstick
        self.clips: defaultdict[str, list[tuple[str, Audio]]] = defaultdict(list)
        self.rooms: list[Audio] = []
        words: defaultdict[str, dict[str, Audio]] = defaultdict(dict)
        for clip in (clip for clip in yardstick.load(corpus) if clip.use == "measure"):
            if clip.kind == "background" and clip.label == "room":
                self.rooms.append(clip.samples)
            elif clip.kind == "word" and clip.lang == "en":
                words[clip.speaker][clip.label] = self._add(clip.label if clip.label in CALLS else "word", clip)
            elif clip.kind == "noise":
                self._add("card" if clip.label in ("card_place", "card_slide", "card_shove") else "noise", clip)
            elif clip.kind in ("cluck", "tsk", "filler"):
                self._add(clip.kind, clip)
        for speaker, said in words.items():
            for colour in (colour for colour in Colour if colour in said and "parrot" in said):
                spliced = yardstick.parra(said["parrot"], said[colour])
                self.clips[parra(colour)].append((f"{parra(colour)} by {speaker}", spliced))
        synthetic = {name: f"words/*/{name}.flac" for name in (PARRATTLE, *(f"{colour}-out" for colour in Colour))}
        for name, pattern in (synthetic | {"sentence": "talk/*.flac"}).items():
            for path in sorted(FIXTURES.glob(pattern)):
                samples = read_audio(path)
                # Not `dry`, which would cut a sentence at its first pause.
                self.clips[name].append((path.name, samples / np.sqrt(yardstick.power(samples, 2048).max())))

    def _add(self, name: str, clip: Any) -> Audio:
        samples: Audio = self.yardstick.dry(clip.samples)[: 3 * RATE]
        self.clips[name].append((Path(clip.name).stem, samples))
        return samples
