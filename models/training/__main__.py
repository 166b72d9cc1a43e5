"""Makes the training data and trains every network in models/, from fixed seeds.

    uv run --group train python -m models.training --corpus FOLDER...

It needs espeak-ng, npm and Debian's apt. A run that is stopped goes on from its last whole step, and a step is made
again whenever its code or its data change.
"""

import argparse
import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download

from models.training import foreign_speak, script
from models.training.recordings import training_rows
from models.training.speak import speak
from models.training.stock import Stock
from models.training.train_clicks import train_clicks
from models.training.train_foreign import train_foreign
from models.training.train_gate import train_gate
from models.training.train_speech import train_speech
from models.training.train_voices import train_voices
from models.training.work import Work, load
from referee.catalog.models import TOKENIZER, checksum, known_models

SHARDS = {"kokoro": 7, "piper": 5}
"""Of synthetic speech."""
STEPS = {"speech": 3_000, "gate": 5_000, "clicks": 6_000, "voices": 4_500, "foreign": 1_500}
_COMMANDS = ["no", "referee", *script.COMMANDS]
GAMES = [
    [*script.CALL_WORDS, "out", *_COMMANDS],
    [*script.PUG_WORDS, *script.NUMBERS, *script.PLURALS, *_COMMANDS],
]
"""The prompts that Whisper is given most often."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpus", type=Path, nargs="+", required=True, help="folders with clips.csv and recordings")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="for about 2 GB of speech and noise")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1], help="where the weights go")
    parser.add_argument("--only", choices=STEPS, nargs="+", default=list(STEPS), help="train these alone")
    parser.add_argument("--scale", type=float, default=1.0, help="of the steps; 0.05 makes a quick trial")
    args = parser.parse_args()
    for corpus in args.corpus:
        if not (corpus / "clips.csv").is_file():
            parser.error(f"{corpus} holds no clips.csv")
    torch.set_num_threads(1)
    work, whisper = Work(args.work), known_models()["whisper-base"]
    rows = training_rows(sorted(args.corpus))

    @cache
    def stock_of(foreign: bool) -> Stock:
        if foreign:
            return Stock(work, [foreign_speak.speak(work, *shard) for shard in foreign_speak.SHARDS], rows)
        return Stock(work, [speak(work, source, n) for source, count in SHARDS.items() for n in range(count)], rows)

    weights, tokenizer = (
        hf_hub_download(whisper.repository, name, revision=whisper.revision)
        for name in ("model.safetensors", TOKENIZER)
    )
    folder, english = Path(tokenizer).parent, args.out / "adapter.npz"
    trainers: dict[str, tuple[Callable[..., dict[str, bytes]], tuple[object, ...]]] = {
        "speech": (train_speech, (weights, folder, GAMES)),
        "gate": (train_gate, ()),
        "clicks": (train_clicks, ()),
        "voices": (train_voices, ()),
        "foreign": (train_foreign, (weights, folder, english)),
    }
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.only:
        if (foreign := name == "foreign") and not english.is_file():
            parser.error(f"foreign starts from {english}, so train speech first")
        (train, given), stock, steps = trainers[name], stock_of(foreign), max(10, round(STEPS[name] * args.scale))
        inputs = stock.edition, steps, checksum(english) if foreign else GAMES
        result = work.step(name, train.__module__, partial(train, stock, *given, steps), *inputs)
        for file, weights_made in load(result).items():
            (args.out / file).write_bytes(weights_made)
            _note(args.out / file, result.name)


def _note(file: Path, step: str) -> None:
    """Writes down which step made a file, so that weights from anywhere else show up."""
    record = file.with_name("trained.json")
    made = json.loads(record.read_text(encoding="utf-8")) if record.exists() else {}
    made[file.name] = {"step": step, "sha256": checksum(file)}
    record.write_text(json.dumps(made, indent=1, sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
