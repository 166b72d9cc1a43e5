from dataclasses import replace

import numpy as np
import pytest

from referee.core.events import SURE
from referee.core.vocabulary import load_vocabulary
from referee.hearing.recogniser import FILLER
from referee.hearing.rescorer import Scores
from referee.hearing.utterances import Stretch
from referee.hearing.whisper import chances_of

CLEAR_WORD = Stretch(slice(0, 25), slice(0, 25), np.array([0.01, 0.99, 0, 0, 0], np.float32), 0.0)


@pytest.mark.parametrize(("written", "sure"), [(0.48, False), (0.65, True)])
def test_a_word_that_the_decoder_only_half_believes_is_no_sure_call(written, sure, vocabulary):
    """The first is what it gave "blue" for a child's "glue"."""
    assert (chances_of(CLEAR_WORD, Scores({("blue",): written}, 0.0), vocabulary)["blue",] >= SURE) is sure


@pytest.mark.parametrize(("word", "best"), [("um", ("um",)), ("dez", FILLER)])
def test_a_call_that_sounds_like_a_filler_is_left_to_the_decoder(word, best):
    hum = replace(CLEAR_WORD, classes=np.array([0.01, 0.04, 0, 0.95, 0], np.float32))
    chances = chances_of(hum, Scores({(word,): 0.5}, 0.0), load_vocabulary("pug-party", "pt"))
    assert max(chances, key=chances.get) == best
