"""How often the slowest in a race is named, with a microphone each and with one for all.

    python -m benchmarks.race [--races 200] [--seed 0] [--only each|one] [--engine NAME] [--misses]

The corpus has no real "parrattle". So real speakers race on a word that they did record, and synthetic voices race on
"parrattle" itself. Every shout is a little higher or lower, and within 3 dB of the usual level.

With a microphone each, 2 to 6 play and the last is 100 to 400 ms behind. Each microphone hears the others 10 dB down
and a few milliseconds late, has an echo and a background of its own, and is turned up or down by up to 3 dB.

With one, 2 to 4 play and the last is 200 to 600 ms behind. A player's earlier calls are their other recorded words.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import soxr

from benchmarks.corpus import lay_out, load_sounds, share
from benchmarks.scene import FIXTURES, Sounds
from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard
from referee.core.vocabulary import load_vocabulary
from referee.core.window import REACTION, Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.cards import PARRATTLE, Animal, Colour
from referee.games.parrattle.rules.race import rule_race
from referee.games.parrattle.shouts import RUN_UP, hear_shouts
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.hearing.voices import follow_shouts

SECONDS = RUN_UP + 4.2
BLEED = 10 ** (-10 / 20)
WORDS = ("gorilla", "yellow", "purple")
"""The longest words that many of the speakers recorded."""

Voices = dict[str, dict[str, Audio]]
"""By speaker and word."""


def real_voices(sounds: Sounds) -> Voices:
    voices: Voices = defaultdict(dict)
    for word in (*Colour, *Animal):
        for name, samples in sounds.clips[word]:
            voices[name.split("_")[2]][word] = samples
    return voices


def synthetic_voices(sounds: Sounds) -> Voices:
    starter = FIXTURES.parents[1] / "games" / "parrattle" / "starter" / "voices"
    paths = [*sorted(FIXTURES.glob("words/*/parrattle.flac")), *sorted(starter.glob("*/parrattle.flac"))]
    return {path.parent.name: {PARRATTLE: sounds.yardstick.dry(read_audio(path))} for path in paths}


class Races:
    def __init__(self, sounds: Sounds, recogniser: Recogniser, room: str, args: argparse.Namespace) -> None:
        self.sounds, self.recogniser, self.room, self.args = sounds, recogniser, room, args
        self.rng, self.vocabulary = np.random.default_rng(args.seed), load_vocabulary("parrattle")

    def gain(self) -> float:
        return float(10 ** (self.rng.uniform(-3, 3) / 20))

    def draw(self, voices: Voices, most: int, behind: tuple[float, float]) -> tuple[str, list[str], list[float]]:
        """The word, the players, and when each begins."""
        rng = self.rng
        word = str(rng.choice([word for word in (*WORDS, PARRATTLE) if any(word in said for said in voices.values())]))
        able = [name for name, said in voices.items() if word in said]
        players = list(map(str, rng.choice(able, rng.integers(2, min(most, len(able)) + 1), replace=False)))
        starts = RUN_UP + rng.uniform(0.45, 0.9, len(players))
        starts[0] = starts[1:].max() + rng.uniform(*behind)
        return word, players, rng.permutation(starts).tolist()

    def shout(self, samples: Audio) -> Audio:
        return np.asarray(soxr.resample(samples, RATE * self.rng.uniform(0.96, 1.08), RATE) * self.gain(), np.float32)

    def in_room(self, track: Audio, background: Audio) -> Audio:
        """At the level at which it went in."""
        heard = self.sounds.yardstick.in_room(track, self.room, background, self.rng)
        return np.asarray(0.05 * heard * np.linalg.norm(track) / np.linalg.norm(heard), np.float32)

    def background(self) -> Audio:
        """Enough of one for each microphone to get another part."""
        whole = self.sounds.rooms[self.rng.integers(len(self.sounds.rooms))]
        return np.roll(whole, self.rng.integers(len(whole)))[: 15 * RATE]

    def tracks(self, voices: Voices) -> tuple[str, list[str], list[float], Audio]:
        word, players, starts = self.draw(voices, 6, (0.1, 0.4))
        shouts, background, tracks = [self.shout(voices[name][word]) for name in players], self.background(), []
        for own in range(len(players)):
            placed = [
                (start, shout) if seat == own else (start + self.rng.uniform(0.001, 0.005), BLEED * shout)
                for seat, (start, shout) in enumerate(zip(starts, shouts, strict=True))
            ]
            tracks.append(self.in_room(lay_out(placed, SECONDS), background) * self.gain())
        return word, players, starts, np.array(tracks)

    def with_a_microphone_each(self, voices: Voices) -> str:
        word, players, starts, tracks = self.tracks(voices)
        sounds = hear_shouts(tracks, 0.0, self.recogniser, self.vocabulary, word)
        ruling = rule_race(Window(RUN_UP, sounds=tuple(sounds)), GAME.players(players), SECONDS)
        last = starts.index(max(starts))
        outcome = "right" if ruling.losers == (last,) else "tied" if last in ruling.losers else "wrong"
        if self.args.misses and outcome != "right":
            print(f"  {word}: {ruling.why}")
            for seat, name in enumerate(players):
                own_sounds = (
                    f"{s.kind} {s.start:.3f}-{s.end:.2f}{'?' * (not s.sure)}" for s in sounds if s.channel == seat
                )
                print(f"    {name} at {starts[seat]:.3f}: {', '.join(own_sounds)}")
        return outcome if ruling.losers else "asked"

    def with_one_microphone(self, voices: Voices) -> tuple[int, str, float | None]:
        """How many played, the outcome, and the error in the last start."""
        word, players, starts = self.draw(voices, 4, (0.2, 0.6))
        shouts, background = [self.shout(voices[name][word]) for name in players], self.background()
        # One recording, so that the earlier calls are in the same room as the race.
        placed, spans, end = list(zip(starts, shouts, strict=True)), defaultdict(list), SECONDS
        for name in players:
            for said in (said for other, said in voices[name].items() if other != word):
                placed.append((end, said * self.gain()))
                spans[name].append(slice(round(end * RATE), round(end * RATE) + len(said)))
                end += len(said) / RATE + 0.6
        track = self.in_room(lay_out(placed, end), background)
        race, listener = track[: round(SECONDS * RATE)], Listener(self.recogniser, self.vocabulary)
        heard = [(e.start, e.end) for e in listener.feed(race) if isinstance(e, Heard) and e.label == word]
        calls = [[track[span] for span in spans[name]] for name in players]
        if not (found := follow_shouts(race, RUN_UP + REACTION, heard, calls)):
            return len(players), "none", None
        outcome = "none" if found.seat is None else "right" if starts[found.seat] == max(starts) else "wrong"
        return len(players), outcome, abs(found.starts[-1] - max(starts))


def report_each(title: str, outcomes: Sequence[str]) -> None:
    tally = Counter(outcomes)
    print(
        f"{title:34} right loser {share(tally['right'], len(outcomes))}; the table is asked {tally['asked']}, "
        f"tied with another {tally['tied']}, wrong {tally['wrong']}"
    )


def report_one(title: str, results: Sequence[tuple[int, str, float | None]]) -> None:
    for players in ((2,), (3,), (4,), (2, 3, 4)):
        tally = Counter(outcome for count, outcome, _ in results if count in players)
        print(
            f"{title}, {'/'.join(map(str, players)):5} players: right {share(tally['right'], tally.total())}, no "
            f"suggestion {tally['none']}; of those shown {share(tally['right'], tally['right'] + tally['wrong'])}"
        )
    errors = [error for _, _, error in results if error is not None]
    print(f"{title}: median error in the last start {1000 * np.median(errors):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("each", "one"))
    parser.add_argument("--misses", action="store_true", help="list every race with a microphone each that went wrong")
    add_engine_options(parser)
    args = parser.parse_args()
    sounds, recogniser = load_sounds(), recogniser_from(args, load_vocabulary("parrattle"))
    real = real_voices(sounds)
    if args.only != "one":
        for kind, voices in (("real", real), ("synthetic", synthetic_voices(sounds))):
            for room in ("clean", "table"):
                races = Races(sounds, recogniser, room, args)
                outcomes = [races.with_a_microphone_each(voices) for _ in range(args.races)]
                report_each(f"a microphone each, {kind}, {room}", outcomes)
    if args.only != "each":
        races, known = Races(sounds, recogniser, "table", args), {k: said for k, said in real.items() if len(said) > 3}
        report_one("one microphone, real, table", [races.with_one_microphone(known) for _ in range(args.races)])


if __name__ == "__main__":
    main()
