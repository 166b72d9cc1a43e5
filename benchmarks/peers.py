"""The accuracy and the CPU time of one call: Referee beside stock Whisper base and PocketSphinx, each on one core.

    uv run --group bench python -m benchmarks.peers [--engine NAME] [--every N]

Each hears the corpus's real calls and other words in the `table` room, with 0.4 s of the room before and after.
Referee is charged for the whole clip, listening included. Stock Whisper is the same model in 8-bit CTranslate2, with
its usual 30 s window and greedy decoding, and then a fuzzy match. PocketSphinx has a grammar of the eight words.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace

import ctranslate2
import numpy as np
from pocketsphinx import Decoder
from rapidfuzz import fuzz, process, utils

from benchmarks.corpus import lay_out, load_sounds, share
from referee.audio.sources import Audio
from referee.catalog import store
from referee.catalog.models import known_models
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard, Kind
from referee.core.vocabulary import load_vocabulary
from referee.hearing.engines import MODELS
from referee.hearing.features import whisper_picture
from referee.hearing.listener import Listener

WORDS = ("blue", "yellow", "green", "purple", "red", "parrot", "gorilla", "tiger")
MARGIN = 0.4
Hearer = Callable[[Audio], str | None]


def ours(args: argparse.Namespace) -> Hearer:
    vocabulary = load_vocabulary("parrattle")
    recogniser = recogniser_from(args, vocabulary)

    def hear(clip: Audio) -> str | None:
        listener = Listener(recogniser, vocabulary)
        heard = (event for event in listener.feed(clip) + listener.finish() if isinstance(event, Heard))
        return next((event.label for event in heard if event.kind is Kind.CALL and event.sure), None)

    return hear


def stock_whisper() -> Hearer:
    folder = store.ensure(replace(known_models()[MODELS["whisper"]], name="stock-whisper-base", prepare="convert"))
    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
    prompt = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]

    def hear(clip: Audio) -> str | None:
        picture = np.ascontiguousarray(whisper_picture(lay_out([(0, clip)], 30)).T[None])
        [result] = model.generate(ctranslate2.StorageView.from_array(picture), [prompt], beam_size=1, max_length=24)
        first = "".join(result.sequences[0]).replace("Ġ", " ").split()[:1]
        match = process.extractOne("".join(first), WORDS, scorer=fuzz.ratio, processor=utils.default_process)
        return str(match[0]) if match and match[1] >= 80 else None

    return hear


def sphinx() -> Hearer:
    decoder = Decoder(lm=None, samprate=RATE, loglevel="FATAL")
    decoder.add_jsgf_string("calls", f"#JSGF V1.0; grammar calls; public <call> = {' | '.join(WORDS)};")
    decoder.activate_search("calls")

    def hear(clip: Audio) -> str | None:
        decoder.start_utt()
        decoder.process_raw((clip * 32767).astype(np.int16).tobytes(), full_utt=True)
        decoder.end_utt()
        return str(decoder.hyp().hypstr) or None if decoder.hyp() else None

    return hear


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth clip")
    add_engine_options(parser)
    args = parser.parse_args()
    sounds, rng = load_sounds(), np.random.default_rng(0)
    clips = []
    for name in (*WORDS, "word"):
        for _, dry in sounds.clips[name]:
            track = lay_out([(MARGIN, dry)], 2 * MARGIN + len(dry) / RATE)
            wet = sounds.yardstick.in_room(track, "table", sounds.rooms[rng.integers(len(sounds.rooms))], rng)
            clips.append((name, wet.astype(np.float32)))
    clips = clips[:: args.every]
    hearers = {f"Referee ({args.engine})": ours(args), "stock Whisper base": stock_whisper(), "PocketSphinx": sphinx()}
    heard: dict[str, list[str | None]] = {title: [] for title in hearers}
    seconds = dict.fromkeys(hearers, 0.0)
    # Turn about, so that a busy moment on the machine weighs on all alike.
    for at in range(0, len(clips), 10):
        for title, hear in hearers.items():
            began = time.process_time()
            heard[title] += [hear(clip) for _, clip in clips[at : at + 10]]
            seconds[title] += time.process_time() - began
    print(f"{'':22}{'calls right':20}{'other words as calls':24}CPU a clip")
    for title, texts in heard.items():
        calls = [name == text for (name, _), text in zip(clips, texts, strict=True) if name in WORDS]
        others = [text is not None for (name, _), text in zip(clips, texts, strict=True) if name not in WORDS]
        cost = f"{1000 * seconds[title] / len(clips):.0f} ms, 1/{seconds['stock Whisper base'] / seconds[title]:.1f}"
        print(f"{title:22}{share(sum(calls), len(calls)):20}{share(sum(others), len(others)):24}{cost}")


if __name__ == "__main__":
    main()
