from dataclasses import replace

import pytest

from referee.core.events import CardShown, CardSound, Heard, HeardUpTo, Kind, Origin
from referee.core.messages import to_json
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.dealt import DealtUmpire
from referee.games.parrattle.rules.cards import parse_card
from referee.games.parrattle.setup import Setup, opening_for
from referee.games.parrattle.typed import typed_sounds
from referee.match.match import Match

PLAYERS = ("North", "East", "South")


class Table:
    """Plays a match with a clock of its own."""

    def __init__(self, match):
        self.match, self.time, self.cues = match, 0.0, []

    def __getitem__(self, key):
        return to_json(self.match.view())[key]

    def do(self, *entries):
        self.cues = self.match.apply(*entries)
        return self

    def wait(self, seconds):
        self.time += seconds
        return self.do(HeardUpTo(self.time))

    def card(self):
        self.wait(0.5)
        if self["mode"] == "dealt":
            return self.do(TurnCard(), CardShown(self.time))
        knock = Heard(Kind.NOISE, self.time, self.time + 0.05, self.time, stranger=0.05)
        return self.do(CardSound(self.time), knock)

    def say(self, words, after=0.8, sure=True):
        self.wait(after)
        heard = {"error": 0.02, "source": Origin.MICROPHONE} if self["mode"] == "real" or not sure else {}
        sounds = [replace(sound, sure=sure, **heard) for sound in typed_sounds(words, self.time)]
        self.time = sounds[-1].end
        return self.do(*sounds, HeardUpTo(self.time))

    def turns(self, *calls):
        for call in calls:
            self.card().say(call)
        return self

    @property
    def said(self):
        return [(cue.kind, str(cue.text or "")) for cue in self.cues]

    @property
    def hands(self):
        return [player["cards"] for player in self["players"]]


@pytest.fixture
def table_for():
    return Table


@pytest.fixture
def dealt():
    """Red and green are forbidden, and these cards come first."""

    def start(*cards, rules=("cards-each=5",)):
        opening = opening_for(Setup(PLAYERS, rules=rules, forbidden=("red", "green"), seed=0))
        return Table(Match(DealtUmpire(replace(opening, deck=(*map(parse_card, cards), *opening.deck)))))

    return start
