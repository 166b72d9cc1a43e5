import numpy as np
import pytest

from referee.core.events import SURE
from referee.hearing.rescorer import Scores
from referee.hearing.utterances import Stretch
from referee.hearing.whisper import chances_of

CLEAR_WORD = Stretch(slice(0, 25), slice(0, 25), np.array([0.01, 0.99, 0, 0, 0], np.float32), 0.0)


@pytest.mark.parametrize(("written", "sure"), [(0.48, False), (0.65, True)])
def test_a_word_that_the_decoder_only_half_believes_is_no_sure_call(written, sure, vocabulary):
    """The first is what it gave "blue" for a child's "glue"."""
    assert (chances_of(CLEAR_WORD, Scores({("blue",): written}, 0.0), vocabulary)["blue",] >= SURE) is sure
