"""A table that talks to a match of Pug Party."""

from referee.core.events import Heard, HeardUpTo, Kind
from referee.games.pug_party.rules.cards import parse_play, spell

PLAYERS = ["North", "East", "South"]


class Room:
    def __init__(self, match):
        self.match, self.now = match, 0.0

    def say(self, *texts, after=2.0, then=0.2, **voice):
        """Gives what is announced. A `?` marks a doubtful hearing."""
        cues = []
        for index, text in enumerate(texts):
            start = self.now + (then if index else after)
            self.now, words = start + 0.4, text.rstrip("?")
            kind = Kind.CALL if parse_play(words) else Kind.COMMAND
            cues += self.match.apply(Heard.of(kind, words, start, self.now, self.now, sure=words == text, **voice))
        return [(cue.kind, str(cue.text or "")) for cue in cues]

    def play(self, *texts):
        return [self.say(text) for text in texts][-1]

    def wait(self, seconds):
        ticks = [HeardUpTo(self.now + tick / 10) for tick in range(round(10 * seconds))]
        self.now += seconds
        return [str(cue.text) for cue in self.match.apply(*ticks)]

    @property
    def stands(self):
        game = self.match.state.game
        return spell(game.pile.cards), game.player
