"""A match of Pablo to play in a test, with moves as they are spelled and with what hearing would report."""

from referee.core.actions import Decide, Next, SetPlayer, Undo
from referee.core.events import HeardUpTo
from referee.core.messages import to_json
from referee.games.pablo.actions import SongHeard
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.setup import Setup, umpire_for
from referee.games.pablo.state import CardHeard
from referee.match.match import start_match

NORTH, EAST, SOUTH = range(3)
DECK = [
    Card(Level.EASY, {"en": "love", "pt": "amor"}),
    Card(Level.MEDIUM, {"en": "moon", "pt": "lua"}),
    Card(Level.WILD, {"en": "animal", "pt": "animal"}, {"en": ("dog",), "pt": ("gato",)}),
    *(Card(Level.EASY, {"en": f"tune{letter}", "pt": f"palavra{letter}"}) for letter in "abcdefghijklmnopqrstuvwxy"),
]


_PLAYS = [
    "sing",
    "done",
    "lay {}",
    "lay {}",
    "lay love",
    "lay x:y",
    "lay",
    "lay dragão:hard",
    "lay love:hard",
    "back 0",
]
_PLAYS += ["throw 0 not-sung 0", "throw 1 token", "throw 2 not-the-lyric", "throw 9 token", "throw ² x", "", "audience"]
_PLAYS += ["audience {}", "draw 1", "draw 99", "draw", "recover {2} {0} {1}", "lay 999", "token played", "token wrong"]
_PLAYS += ["fill", "pass"]


class Game:
    def __init__(self, matches=None, **setup):
        setup = {"players": ["North", "East", "South"], "arbiter": SOUTH, "deck": DECK, "seed": 1} | setup
        self.match = start_match(umpire_for(Setup(**setup)), matches)
        self.said = []

    def __call__(self, *entries):
        self.said = [str(cue.text) for cue in self.match.apply(HeardUpTo(self.match.now + 1), *entries)]
        return self

    def __getitem__(self, name):
        return to_json(self.match.view())[name]

    def play(self, seat, *plays):
        return self(*(self.match.umpire.parse_action({"type": "move", "play": play, "seat": seat}) for play in plays))

    def sing(self, seat, *words):
        return self.play(seat, "sing", *(f"lay {word}" for word in words), "done")

    def hear(self, *missed, doubted=()):
        song = self.match.state.latest

        def found(card):
            met = None if card.word() in doubted else card.word() not in missed
            return CardHeard(met=met, word=f"{card.word()}s" if met else None)

        cards = [[found(card) for card in cards] for cards in song.song.laid]
        return self(SongHeard(began=song.began, span=(0, 1), words=[("secret", 0, 1)], cards=cards))

    def hand(self, seat):
        return to_json(self.match.umpire.seat_view(self.match.state, seat))["hand"]

    @property
    def points(self):
        return [player["points"] for player in self["players"]]

    def play_at_random(self, rng, steps):
        for _ in range(steps):
            seat, chance = rng.randrange(3), rng.random()
            if chance < 0.75:
                ids = [card["id"] for card in [*self.hand(seat)[:2], *to_json(self.match.view()).get("fresh", ())]]
                self.play(seat, rng.choice(_PLAYS).format(*ids, 0, 1, 2))
            elif chance < 0.85 and self.match.state.latest:
                self.hear(
                    *(card.word() for card in rng.sample(DECK, 9)),
                    doubted=[card.word() for card in rng.sample(DECK, 9)],
                )
            else:
                decide = Decide(fair=chance < 0.9, turn=rng.choice([None, 1, 2]))
                self(rng.choice([*[Next()] * 6, Undo(), decide, SetPlayer(seat=seat)]))
        return self
