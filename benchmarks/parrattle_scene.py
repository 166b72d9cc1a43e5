"""Stages a whole game of Parrattle with real cards, from the deal to the winner, at a table that ignores the laptop.

It holds what the corpus's gamenight.py leaves out. Calls, clucks, fillers, cards and talk are real recordings. Races,
"blue out", commands, the announcer and "but red is forbidden" are synthetic. No recordings of real games were to be
had, so every share and pause here is judgement.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from benchmarks.homes import Home, Placed
from benchmarks.scene import FIXTURES
from referee.audio.files import read_audio
from referee.audio.sources import Audio
from referee.audio.takes import tidied
from referee.core.events import RATE
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import CLUCK, PARRATTLE, Colour, in_order
from referee.games.parrattle.rules.game import Game, accept, deal, due, lay, pass_turn, swap, take_piles
from referee.games.parrattle.setup import full_deck

NAMES = ("Anna", "Ben", "Carla", "David")
CARDS_EACH, MOST_TURNS = 8, 70
SLIPS = {"forbidden": 4, "wrong": 3, "late": 1.5, "silent": 0.5, "stutter": 1.5, "filler": 1.5, None: 88}
PLAYED_ON, NOTICED_LATE, OTHER_OPENER, SKIPPED = 0.12, 0.12, 0.1, 0.01
"""The shares of slips that nobody minds and that stop play a card later, of rounds that the loser does not open, and
of turns in which a seat is passed over."""
CHAT, COLOUR_IN_CHAT, ANNOUNCED, COMMANDED, SWAP_SAID, LIKE_VOICES = 0.06, 0.4, 0.8, 0.25, 0.3, 0.33
MORE_COLOUR_CARDS = 20


@dataclass(frozen=True)
class Truth:
    time: float
    over: float
    seat: int
    said: str
    slip: str | None
    audible: bool
    """Whether sound alone proves the slip."""
    ends_round: bool
    tags: frozenset[str]
    """What has just happened that a referee may stumble over."""
    hands: tuple[int, ...]
    """Once its card is laid."""


class Scene:
    def __init__(self, home: Home, speak: Callable[[str], Audio]) -> None:
        self._home, self._speak, self._sounds = home, speak, home.sounds
        rng = self._rng = home.rng
        self.names = NAMES[: rng.choice((3, 4))]
        # Only a speaker who has recorded "parrot" can make a parra-call, so one such sits at every table.
        voices = rng.sample(home.sounds.voices, len(home.sounds.voices))
        voices.insert(0, voices.pop(["parrot" in voice for voice in voices].index(True)))
        self._voices = rng.sample(voices[: len(self.names)], len(self.names))
        self._pitches = [rng.uniform(0.97, 1.03) for _ in self.names]
        self._always: set[str] = set()
        if rng.random() < LIKE_VOICES:
            self._voices[1], self._pitches[1] = self._voices[0], self._pitches[0] * 1.05
            self._always.add("like voices")
        self._clucks = rng.sample(list(home.sounds.clucks.values()), len(self.names))
        self._levels = [rng.uniform(-4, 2) for _ in self.names]
        self._gap, self._reaction, self._audible = rng.uniform(0.3, 1.3), rng.uniform(0.55, 1.1), rng.uniform(0.5, 1)
        deck = [*full_deck(), *[full_deck()[-1]] * MORE_COLOUR_CARDS]
        game = deal(rng.sample(deck, len(deck)), len(self.names), CARDS_EACH, frozenset(rng.sample(list(Colour), 2)))
        self.forbidden = self._told = game.forbidden
        self.truths: list[Truth] = []
        self._placed: list[Placed] = []
        self._tags: set[str] = set()
        self._owed: int | None = None
        self._now = rng.uniform(2, 8)
        while game.winner is None and len(self.truths) < MOST_TURNS:
            game = self._turn(game)
        self.winner = game.winner
        self._talk(self._now + 0.5, 4)

    def record(self) -> Audio:
        return self._home.record(self._placed, self._now + 20)

    def _put(self, place: str, time: float, sound: Audio, decibels: float, pitch: float = 1.0) -> float:
        """Gives the moment at which the sound ends."""
        sound = soxr.resample(np.asarray(sound, np.float32), RATE * pitch * self._rng.uniform(0.97, 1.03), RATE)
        self._placed.append((place, time, sound * 10 ** (decibels / 20)))
        return time + len(sound) / RATE

    def _say(self, seat: int, time: float, sound: Audio, softer: float = 0.0) -> float:
        decibels = self._levels[seat] + self._rng.uniform(-2, 2) - softer
        return self._put(self.names[seat], time, sound, decibels, self._pitches[seat])

    def _any(self, kind: str) -> Audio:
        return np.asarray(self._rng.choice(self._sounds.of[kind]), np.float32)

    def _anyone(self) -> int:
        return self._rng.randrange(len(self.names))

    def _synthetic(self, pattern: str) -> Audio:
        return _unit(tidied(read_audio(self._rng.choice(sorted(FIXTURES.glob(pattern))))))

    def _talk(self, time: float, seconds: float) -> float:
        """Some of it names a colour: in a sentence, or on its own and in the player's own voice."""
        rng, seat, talk = self._rng, self._anyone(), self._any("talk")
        piece = talk[rng.randrange(max(1, len(talk) - round(seconds * RATE))) :][: round(seconds * RATE)]
        end = self._say(seat, time, piece * np.hanning(len(piece)).astype(np.float32) ** 0.2, softer=3)
        if rng.random() >= COLOUR_IN_CHAT:
            return end
        self._tags.add("own chat")
        if rng.random() < 0.5:
            return self._say(seat, end + 0.2, self._synthetic("talk/but-red-is-forbidden.flac"))
        return self._say(seat, end + rng.uniform(0.05, 0.4), self._voices[seat][rng.choice(list(Colour))])

    def _card(self) -> bool:
        if sounds := self._rng.random() < self._audible:
            self._put("table", self._now, self._any("card")[: RATE // 2], self._rng.uniform(-14, -2))
        return sounds

    def _call(self, seat: int, said: str, slip: str | None) -> float:
        rng = self._rng
        start = self._now + min(max(self._reaction * rng.lognormvariate(0, 0.4), 0.3), 2.7)
        if slip == "silent":
            return self._now + rng.uniform(3.3, 4.5)
        if slip == "late":
            start = self._now + rng.uniform(3.3, 4.5)
        elif slip == "filler":
            start = self._say(seat, start, self._any("filler"), softer=3) + rng.uniform(0.05, 0.35)
        sound = rng.choice(self._clucks[seat]) if said == CLUCK else self._voices[seat][said]
        return self._say(seat, start, self._home.stutter(sound) if slip == "stutter" else sound)

    def _sayable(self, game: Game) -> Game:
        """With a card laid whose call this player's recordings hold. Few have every animal."""
        for card in itertools.chain([game.hands[game.player][0]], self._rng.sample(full_deck(), 60)):
            laid = lay(game, card)
            if due(laid).calls <= {CLUCK, PARRATTLE, *self._voices[game.player]}:
                return laid
        raise AssertionError("a colour can always be said")

    def _turn(self, game: Game) -> Game:
        rng = self._rng
        if game.laid and self._owed is None and rng.random() < SKIPPED:
            game = pass_turn(game)
            self._tags.add("skipped turn")
        game = self._sayable(game)
        right, seat, shown, card_sounds = due(game), game.player, self._now, self._card()
        said, [slip] = rng.choice(right.listed), rng.choices(list(SLIPS), list(SLIPS.values()))
        racing, owed = right.rule is Rule.RACE, self._owed
        if racing or owed is not None or (slip, said) == ("stutter", CLUCK):
            slip = None
        wrong = [
            colour
            for colour in Colour
            if colour not in right.calls and (colour in game.forbidden) == (slip == "forbidden")
        ]
        said = rng.choice(wrong) if slip in ("forbidden", "wrong") else said
        over, loser = self._race() if racing else (self._call(seat, said, slip), seat)
        audible = {"forbidden": said in self._told, "late": card_sounds, "silent": card_sounds, "wrong": False}.get(
            slip or "", True
        )
        luck = rng.random() if slip and slip != "silent" and game.hands[seat] else 1.0
        ends = racing or owed is not None or (slip is not None and luck >= PLAYED_ON + NOTICED_LATE)
        tags, hands = frozenset(self._tags | self._always), tuple(map(len, game.hands))
        self.truths.append(Truth(shown, over, seat, said, slip, audible, ends, tags, hands))
        self._tags, self._owed = set(), seat if PLAYED_ON <= luck < PLAYED_ON + NOTICED_LATE else None
        if ends:
            self._tags |= {"race"} if racing else {"late stop"} if owed is not None else set()
            return self._break(game, loser if owed is None else owed, over, bool(slip) and audible, racing)
        self._tags |= {"played on"} if slip else set()
        return self._go_on(accept(game, right, said), over)

    def _race(self) -> tuple[float, int]:
        starts = [self._now + self._rng.uniform(0.5, 1.5) for _ in self.names]
        ends = [self._say(seat, start, self._synthetic("words/*/parrattle.flac")) for seat, start in enumerate(starts)]
        return max(ends), starts.index(max(starts))

    def _go_on(self, game: Game, over: float) -> Game:
        rng = self._rng
        self._now = over + self._gap * rng.lognormvariate(0, 0.45)
        if game.swap_in:
            out, into, seat = rng.choice(in_order(game.forbidden)), game.swap_in, game.player
            game, self._told = swap(game, out), frozenset({into})
            self._tags.add("swap")
            self._put(
                "table", self._now + rng.uniform(0.3, 1), self._any("clatter")[: RATE // 8], rng.uniform(-20, -10)
            )
            if rng.random() < SWAP_SAID:
                self._say(seat, over + rng.uniform(0.5, 1), self._synthetic(f"words/*/{out}-out.flac"))
                self._told = game.forbidden
            self._now += rng.uniform(1.8, 3.5)
        elif rng.random() < CHAT:
            self._now = self._talk(self._now, rng.uniform(0.8, 3.5)) + rng.uniform(0.1, 2)
        return game

    def _break(self, game: Game, loser: int, over: float, heard: bool, racing: bool) -> Game:
        rng, name = self._rng, self.names[loser]
        end = self._talk(over + rng.uniform(0.4, 1.5), rng.uniform(1, 5))
        if heard and rng.random() < ANNOUNCED:
            # As if the echo canceller had done little.
            self._put("laptop", over + 0.7, _unit(self._speak(f"{name} takes the pile: red is forbidden.")), -10)
            self._tags.add("announcer")
        if not heard and rng.random() < COMMANDED:
            command = f"Referee, {name} {'was slowest' if racing else 'takes it'}."
            end = self._say(self._anyone(), end + rng.uniform(0.8, 1.5), _unit(self._speak(command)))
            self._tags.add("command")
        for _ in range(rng.randint(1, 3)):
            end = max(end, self._put("table", over + rng.uniform(2, 6), self._any("gathering"), rng.uniform(-14, -4)))
        self._now = end + rng.uniform(0.8, 5)
        game = take_piles(game, [loser])
        if game.winner is None and rng.random() < OTHER_OPENER:
            self._tags.add("another opener")
            return pass_turn(game)
        return game


def _unit(samples: Audio) -> Audio:
    """As loud as the corpus's dry words."""
    power = np.convolve(np.square(samples), np.ones(2048) / 2048, "same")
    return np.asarray(samples / np.sqrt(power.max()), np.float32)
