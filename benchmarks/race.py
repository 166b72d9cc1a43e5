"""How often the slowest in a race is named, with a microphone each and with one for all.

    python -m benchmarks.race [--races 200] [--seed 0] [--only each|one] [--engine NAME] [--misses]

The corpus has no real "parrattle". So real speakers race on a word that they did record, and synthetic voices race on
"parrattle" itself. Every shout is a little higher or lower, and within 3 dB of the usual level.

With a microphone each, 2 to 6 play and the last is 100 to 400 ms behind. Each microphone hears the others 10 dB down
and a few milliseconds late, has an echo and a background of its own, and is turned up or down by up to 3 dB.

With one, real speakers race in a measured home, which --home and --part choose. race_scene.py stages that.
"""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import soxr

from benchmarks.corpus import lay_out, load_sounds, share
from benchmarks.homes import Home, add_home_options
from benchmarks.race_scene import RACES, WORDS, Race, Table, speakers_of
from benchmarks.scene import FIXTURES, Sounds
from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Event, Heard, Kind, Voiceprint
from referee.core.vocabulary import load_vocabulary
from referee.core.window import REACTION, Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.cards import PARRATTLE, Animal, Colour
from referee.games.parrattle.rules.race import rule_race
from referee.games.parrattle.shouts import RUN_UP, hear_shouts
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.hearing.seats import Seats, Voice
from referee.hearing.voices import Shouting, follow_shouts

SECONDS = RUN_UP + 4.2
BLEED = 10 ** (-10 / 20)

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

    def draw(self, voices: Voices) -> tuple[str, list[str], list[float]]:
        """The word, the players, and when each begins."""
        rng = self.rng
        word = str(rng.choice([word for word in (*WORDS, PARRATTLE) if any(word in said for said in voices.values())]))
        able = [name for name, said in voices.items() if word in said]
        players = list(map(str, rng.choice(able, rng.integers(2, min(6, len(able)) + 1), replace=False)))
        starts = RUN_UP + rng.uniform(0.45, 0.9, len(players))
        starts[0] = starts[1:].max() + rng.uniform(0.1, 0.4)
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
        word, players, starts = self.draw(voices)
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


def report_each(title: str, outcomes: Sequence[str]) -> None:
    tally = Counter(outcomes)
    print(
        f"{title:34} right loser {share(tally['right'], len(outcomes))}; the table is asked {tally['asked']}, "
        f"tied with another {tally['tied']}, wrong {tally['wrong']}"
    )


def with_one_microphone(
    table: Table, samples: Audio, events: Sequence[Event]
) -> Iterator[tuple[Race, Shouting | None]]:
    """Each call that is heard teaches its seat's voice, as a fair ruling would."""
    seats = Seats([Voice() for _ in range(table.players)])
    for event in events:
        if isinstance(event, Voiceprint):
            seats.note(event)
        elif isinstance(event, Heard) and event.kind not in (Kind.NOISE, Kind.CLUCK):
            seats.placed(event)
            for seat in (seat for seat, start in table.calls if abs(event.start - start) < 0.3):
                seats.learn(seat, event.start)
    sounds = [event for event in events if isinstance(event, Heard) and event.kind not in (Kind.NOISE, Kind.CLUCK)]
    for race in table.races:
        start = race.shown - RUN_UP
        passage = samples[round(start * RATE) : round(race.over * RATE)]
        yield race, follow_shouts(passage, start, race.shown + REACTION, sounds, table.word, seats.voices)


def report_one(results: Sequence[tuple[Race, Shouting | None]]) -> None:
    races = [(race.starts, found) for race, found in results if len(race.starts) > 1]
    named = [starts[found.seat] == max(starts.values()) for starts, found in races if found and found.seat is not None]
    print(f"the slowest is suggested: {share(sum(named), len(races))}; no suggestion {len(races) - len(named)}")
    errors = [abs(found.starts[-1] - max(starts.values())) for starts, found in races if found]
    print(f"median error in the last start: {1000 * np.median(errors):.0f} ms")
    alone = [found for race, found in results if len(race.starts) == 1]
    print(f"one shout shown as more: {share(sum(len(found.starts) > 1 for found in alone if found), len(alone))}")


def one_microphone(recogniser: Recogniser, args: argparse.Namespace) -> None:
    home, results = Home(args), list[tuple[Race, Shouting | None]]()
    speakers = speakers_of(home)
    for number in range(math.ceil(args.races / RACES)):
        table = Table(home, speakers, args.players, f"{args.seed}/{number}")
        samples = table.record()
        results += with_one_microphone(table, samples, Listener(recogniser, GAME.vocabulary).feed(samples))
    report_one(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4, help="with one microphone")
    parser.add_argument("--rooms", nargs="+", choices=("clean", "table"), default=["table"], help="with one each")
    parser.add_argument("--only", choices=("each", "one"))
    parser.add_argument("--misses", action="store_true", help="list every race with a microphone each that went wrong")
    add_engine_options(parser)
    add_home_options(parser)
    args = parser.parse_args()
    recogniser = recogniser_from(args, GAME.vocabulary)
    if args.only != "one":
        sounds = load_sounds()
        for kind, voices in (("real", real_voices(sounds)), ("synthetic", synthetic_voices(sounds))):
            for room in args.rooms:
                races = Races(sounds, recogniser, room, args)
                outcomes = [races.with_a_microphone_each(voices) for _ in range(args.races)]
                report_each(f"a microphone each, {kind}, {room}", outcomes)
    if args.only != "each":
        one_microphone(recogniser, args)


if __name__ == "__main__":
    main()
