import numpy as np

from referee.core.events import RATE
from referee.hearing import utterances
from referee.hearing.features import FRAME
from tests.rooms import hiss

FRAMES, WORD = 80, slice(10, 30)


def found(monkeypatch, after):
    """The head takes it all for one word. The sound is a loud word, and then that many times fainter."""
    chances = np.full((FRAMES, 5), 0.005, np.float32)
    chances[:, utterances.QUIET] = 0.98
    chances[WORD.start : 70] = np.roll(chances[0], utterances.WORD)
    monkeypatch.setattr(utterances, "network", lambda _: lambda states: ([chances], [np.zeros((FRAMES, 2))]))
    passage = hiss(FRAMES * FRAME / RATE, 0.003)
    passage[WORD.start * FRAME : WORD.stop * FRAME] *= 20
    passage[WORD.stop * FRAME : 70 * FRAME] *= 20 / after
    return utterances.find_utterances(np.zeros((FRAMES, 1), np.float32), passage)


def test_the_rooms_sound_after_a_word_is_parted_from_it_and_counts_as_talk(monkeypatch):
    word, rest = found(monkeypatch, after=15)
    assert word.frames.start == WORD.start and WORD.stop <= word.frames.stop <= WORD.stop + 6
    assert (word.classes.argmax(), rest.classes.argmax()) == (utterances.WORD, utterances.TALK)


def test_a_drawled_word_stays_whole(monkeypatch):
    [word] = found(monkeypatch, after=1.5)
    assert word.frames == slice(WORD.start, 70)
