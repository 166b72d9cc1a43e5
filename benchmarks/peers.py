"""The accuracy and the CPU time of one call: Referee beside stock Whisper base, Vosk and PocketSphinx, on one core.

    uv run --group bench python -m benchmarks.peers [--home family] [--part report] [--takes 3] [--vosk FOLDER]

Each hears the corpus's real calls and other words in a measured home, with 0.4 s of the room before and after. Referee
is charged for the whole clip, listening included. Stock Whisper is the same model in 8-bit CTranslate2, with its usual
30 s window, Referee's prompt and greedy decoding, and then a fuzzy match. PocketSphinx has a grammar of the calls.
The last row takes a call as sure only if both of Referee's engines do.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import ctranslate2
import numpy as np
from pocketsphinx import Decoder
from rapidfuzz import fuzz, process, utils

from benchmarks.corpus import lay_out, share
from benchmarks.homes import Home, add_home_options
from referee.audio.sources import Audio
from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.events import RATE, Heard, Kind
from referee.core.vocabulary import load_vocabulary
from referee.hearing.engines import MODELS, open_recogniser
from referee.hearing.features import whisper_picture
from referee.hearing.listener import Listener
from referee.hearing.prompt import prompt_for
from referee.hearing.tokens import Tokens

WORDS = ("blue", "yellow", "green", "purple", "red", "parrot", "gorilla", "tiger")
MARGIN = 0.4
Hearer = Callable[[Audio], str | None]


def ours(engine: str, folder: Path | None = None) -> Hearer:
    vocabulary = load_vocabulary("parrattle")
    recogniser = open_recogniser(vocabulary, engine, folder)

    def hear(clip: Audio) -> str | None:
        listener = Listener(recogniser, vocabulary)
        heard = (event for event in listener.feed(clip) + listener.finish() if isinstance(event, Heard))
        return next((event.label for event in heard if event.kind is Kind.CALL and event.sure), None)

    return hear


def stock_whisper() -> Hearer:
    folder = store.ensure(replace(known_models()[MODELS["whisper"]], name="stock-whisper-base", prepare="convert"))
    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
    prompt = prompt_for(Tokens(folder), load_vocabulary("parrattle").words, "en")

    def hear(clip: Audio) -> str | None:
        picture = np.ascontiguousarray(whisper_picture(lay_out([(0, clip)], 30)).T[None])
        features = ctranslate2.StorageView.from_array(picture)
        [result] = model.generate(features, [prompt], beam_size=1, max_length=len(prompt) + 24)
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
    parser.add_argument("--takes", type=int, default=3, help="how many rooms each word is put in")
    parser.add_argument("--vosk", type=Path, metavar="FOLDER", help="its model, unless that is to be fetched")
    add_home_options(parser)
    args = parser.parse_args()
    home, clips = Home(args), []
    words = [clip for clip in home.words() if clip.label in WORDS]
    others = [clip for clip in home.words() if clip.label not in WORDS and " " not in clip.label]
    for clip in (words + home.rng.sample(others, len(words))) * args.takes:
        dry = home.dry(clip)[: 2 * RATE]
        wet = home.record([("seat", 1.0, dry)], 6)
        clips.append((clip.label, wet[round((1 - MARGIN) * RATE) : round((1 + MARGIN) * RATE) + len(dry)]))
    hearers = {"Referee": ours("whisper"), "Referee on Vosk": ours("vosk", args.vosk)}
    hearers |= {"stock Whisper base": stock_whisper(), "PocketSphinx": sphinx()}
    heard: dict[str, list[str | None]] = {title: [] for title in hearers}
    seconds = dict.fromkeys(hearers, 0.0)
    # Turn about, so that a busy moment on the machine weighs on all alike.
    for at in range(0, len(clips), 10):
        for title, hear in hearers.items():
            began = time.process_time()
            heard[title] += [hear(clip) for _, clip in clips[at : at + 10]]
            seconds[title] += time.process_time() - began
    pairs = zip(heard["Referee"], heard["Referee on Vosk"], strict=True)
    heard["both engines"] = [first if first == second else None for first, second in pairs]
    seconds["both engines"] = seconds["Referee"] + seconds["Referee on Vosk"]
    print(f"{'':22}{'calls right':20}{'other words as calls':24}CPU a clip")
    for title, texts in heard.items():
        calls = [name == text for (name, _), text in zip(clips, texts, strict=True) if name in WORDS]
        others = [text is not None for (name, _), text in zip(clips, texts, strict=True) if name not in WORDS]
        cost = f"{1000 * seconds[title] / len(clips):.0f} ms, 1/{seconds['stock Whisper base'] / seconds[title]:.1f}"
        print(f"{title:22}{share(sum(calls), len(calls)):20}{share(sum(others), len(others)):24}{cost}")


if __name__ == "__main__":
    main()
