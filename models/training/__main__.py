"""Makes the training data and trains the three networks in models/, from fixed seeds.

    uv run --group train python -m models.training --corpus FOLDER

It needs espeak-ng and npm. A run that is stopped goes on where it was, from what is in the work folder.
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from models.training.gate_scenes import scene
from models.training.passages import passages
from models.training.script import Rng
from models.training.silence import learn_silence
from models.training.speak import SPEECH, load, make_once, seeded, speak
from models.training.stock import Stock
from models.training.train_clicks import example, train_clicks
from models.training.train_gate import train_gate
from models.training.train_words import train_words
from referee.catalog import store
from referee.catalog.models import known_models
from referee.hearing.encoder import Encoder
from referee.hearing.engines import MODELS

PLAN = {"gate": (10, 7_000), "clicks": (28, 8_000), "words": (40, 14_000)}
"""For each network, its shards of examples and its steps of training."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpus", type=Path, required=True, help="the folder with clips.csv and the real recordings")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="for about 10 GB of examples")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1], help="where the weights go")
    parser.add_argument("--only", choices=("silence", *PLAN), help="make this one alone")
    parser.add_argument("--scale", type=float, default=1.0, help="of the data and the steps; 0.05 makes a quick trial")
    args = parser.parse_args()
    if not (args.corpus / "clips.csv").is_file():
        parser.error(f"{args.corpus} holds no clips.csv")

    def scaled(number: int) -> int:
        return max(1, round(number * float(args.scale)))

    for source, shards in SPEECH.items():
        for shard in range(scaled(shards)):
            print(f"speech: {source}, shard {shard + 1} of {scaled(shards)}", flush=True)
            speak(args.work, source, shard)
    stock = Stock(args.work, args.corpus)
    whisper = store.ensure(known_models()[MODELS["whisper"]], None)
    args.out.mkdir(parents=True, exist_ok=True)
    if args.only in (None, "silence"):
        learn_silence(whisper, stock, seeded("silence"), args.out / "silence.npz")
    encoder = Encoder(whisper, args.out)
    recipes: dict[str, tuple[Callable[[Rng], Any], Callable[[Any, int, Path], None]]] = {
        "gate": (lambda rng: [scene(stock, rng) for _ in range(1000)], train_gate),
        "clicks": (lambda rng: [example(stock, rng) for _ in range(10_000)], train_clicks),
        "words": (partial(passages, stock, encoder, 2000), train_words),
    }
    for name in (name for name in PLAN if args.only in (None, name)):
        (make, train), (shards, steps) = recipes[name], PLAN[name]
        paths = [args.work / name / f"{name}-{shard:03}" for shard in range(scaled(shards))]
        for path in paths:
            print(f"examples: {path.name}", flush=True)
            make_once(path, make)
        train(load(paths), scaled(steps), args.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
