"""What listening costs in a measured home: CPU in play, with nobody playing and in chatter; memory; time to start.

    uv run --group bench python -m benchmarks.cost [--engine NAME]
    ../shared/virtual-mic uv run --group bench python -m benchmarks.cost --live

Each scene is heard by a fresh process, 40 ms at a time. With --live it is played aloud with `paplay` and heard through
the microphone, so that the audio driver's share is counted too.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECONDS = 100


def make_scenes(folder: Path, args: argparse.Namespace) -> list[Path]:
    import numpy as np

    from benchmarks.homes import Home
    from referee.audio.files import write_audio
    from referee.core.events import RATE

    home = Home(args)
    talk = np.resize(np.concatenate(home.sounds.of["talk"]), SECONDS * RATE)
    scenes = {"nobody playing": home.record([], SECONDS), "constant chatter": home.record([("seat", 0, talk)], SECONDS)}
    scenes |= {f"play {number + 1}": home.table(number).record()[: SECONDS * RATE] for number in range(3)}
    for name, samples in scenes.items():
        write_audio(folder / f"{name}.flac", samples.astype(np.float32))
    return [folder / f"{name}.flac" for name in scenes]


def listen(args: argparse.Namespace) -> dict[str, float]:
    from referee.audio.files import read_audio
    from referee.console.options import ears_from, recogniser_from
    from referee.core.vocabulary import load_vocabulary
    from referee.hearing.listener import STEP, Listener

    vocabulary, waits = load_vocabulary("parrattle"), [0.0]
    if args.live:
        with ears_from(args, vocabulary, lambda event: None) as ears:
            if ears.deaf:
                sys.exit(str(ears.deaf))
            ready, began = time.time(), time.process_time()
            subprocess.run(["paplay", args.scene], check=True)
    else:
        listener = Listener(recogniser_from(args, vocabulary), vocabulary)
        ready, samples, began = time.time(), read_audio(args.scene), time.process_time()
        for at in range(0, len(samples), STEP):
            fed = time.perf_counter()
            listener.feed(samples[at : at + STEP])
            waits.append(time.perf_counter() - fed)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"cpu": (time.process_time() - began) / SECONDS, "bytes": peak, "ready": ready, "wait": max(waits)}


def main() -> None:
    from benchmarks.homes import add_home_options
    from referee.console.options import add_engine_options, add_live_options

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--live", action="store_true", help="hear through the microphone, in real time")
    parser.add_argument("--scene", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--make", type=Path, help=argparse.SUPPRESS)
    add_home_options(parser)
    add_engine_options(parser)
    add_live_options(parser)
    args = parser.parse_args()
    if args.scene or args.make:
        print(json.dumps(listen(args) if args.scene else make_scenes(args.make, args), default=str))
        return

    def ask(*flags: str) -> str:
        """A child's peak memory starts from its parent's, so this process does none of the work."""
        return subprocess.check_output([sys.executable, "-m", "benchmarks.cost", *sys.argv[1:], *flags], text=True)

    with tempfile.TemporaryDirectory() as folder:
        for scene in json.loads(ask("--make", folder)):
            launched = time.time()
            cost = json.loads(ask("--scene", scene))
            wait = "" if args.live else f", at most {1000 * cost['wait']:.0f} ms of computing for one step"
            print(
                f"{Path(scene).stem:18}{cost['cpu']:.3f} CPU s a second, {cost['bytes'] / 1e6:.0f} MB, "
                f"listening after {cost['ready'] - launched:.2f} s{wait}"
            )


if __name__ == "__main__":
    main()
