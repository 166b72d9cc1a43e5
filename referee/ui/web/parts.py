"""Puts the table together, from the parts that every game shares and from each game's own."""

from referee.games import games
from referee.hearing import engines
from referee.table.evening import Evening
from referee.table.hello import Hello
from referee.table.learner import Learner
from referee.table.own_words import OwnWords
from referee.table.people import People
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.quizzes import Quizzes
from referee.table.replay import OpenRecogniser, Replay
from referee.table.sound import OpenEars, Sound
from referee.table.table import Engine, Table
from referee.ui.web.hub import Hub
from referee.ui.web.phones import Phones
from referee.ui.web.program import Program
from referee.ui.web.soundcheck import SoundCheck


def open_table(
    open_ears: OpenEars,
    seed: int | None = None,
    talk: str | None = None,
    phones_at: str | None = None,
    open_recogniser: OpenRecogniser = engines.open_recogniser,
    engine: Engine | None = None,
) -> Hub:
    """Call it on the loop that will serve it."""
    hub = Hub()
    preferences = Preferences(games(), talk)
    sound = Sound(open_ears, preferences, hub.dispatch)
    play = Play(sound, preferences, seed)
    replay = Replay(play, sound, open_recogniser)
    people, learner = People(play, preferences), Learner(sound, preferences)
    evening, quizzes = Evening(play, sound, preferences, people), Quizzes(sound, learner)
    table = Table(preferences, sound, play, replay, engine or Engine(), seed, people, learner, quizzes)
    hub.add(Program(play, hub.stop), preferences, sound, play, SoundCheck(sound), Hello(play.voices), replay)
    hub.add(OwnWords(sound, preferences), people, evening, learner, quizzes)
    hub.add(*(part for game in games().values() for part in game.parts(table)), Phones(table, evening, phones_at))
    return hub
