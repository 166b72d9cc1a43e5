from dataclasses import replace

import pytest

from benchmarks.alone import Desk
from referee.core.events import Origin
from referee.core.messages import to_json
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.practice.views import Choice
from referee.games.parrattle.typed import typed_sounds
from referee.store.progress import Progress
from tests.rooms import hiss


class Player:
    """Without a recogniser, what the player says is handed to the session as hearing would report it."""

    def __init__(self, recogniser=None, rules=(), **room):
        self.desk, self.session = Desk(recogniser, hiss(5), **room), None
        self.learner = Learner(GAME.players(["North"], rules)[0], Progress(), lambda: self.desk.ears)

    def __getitem__(self, key):
        return to_json(self.session.view())[key]

    def begin(self, session):
        self.session = session
        self.wait(0.5)
        assert session.act(Choice.NEXT)
        return self

    def wait(self, seconds):
        self.desk.run(self.session, lambda: False, seconds)

    def until(self, *phases):
        assert self.desk.run(self.session, lambda: self.session.phase in phases), self.session.view()
        return self.session.phase

    def hear(self, words, sure=True):
        for sound in typed_sounds(words, self.desk.now):
            self.session.hear(sound if sure else replace(sound, sure=False, source=Origin.MICROPHONE))

    def answer(self, words=None, after=0.6, sure=True):
        """With no words, the right call. Gives the verdict."""
        self.until("listening")
        self.wait(after)
        self.hear(self.session.due.listed[0] if words is None else words, sure)
        self.until("verdict")
        return self.session.ruling.verdict


@pytest.fixture
def seat():
    players = []
    yield lambda *given, **named: players.append(Player(*given, **named)) or players[-1]
    for player in players:
        player.desk.ears.close()


@pytest.fixture(scope="session")
def starter():
    return Shelf().read(STARTER)
