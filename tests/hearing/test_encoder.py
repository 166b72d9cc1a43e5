import numpy as np
import pytest

from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.errors import RefereeError
from referee.hearing import encoder
from referee.hearing.network import Network
from referee.hearing.tokens import Tokens


@pytest.fixture(scope="module")
def folder(recogniser):
    return store.folder_of(known_models()["whisper-base"])


def test_words_are_spelt_as_whisper_spells_them(folder):
    tokens = Tokens(folder)
    assert [len(tokens.spell(word)) for word in ("Blue", "Blue.", "Gorilla", "7")] == [1, 2, 2, 1]
    assert tokens.prompt("Blue. Red.")[1:] == tokens.spell("Blue.") + tokens.spell("Red.") + tokens.prompt()


def test_stored_silence_comes_near_to_the_whole_window_and_no_padding_does_not(folder, clip):
    passage = np.pad(clip("gorilla"), 3200)
    rows = len(passage) // encoder.FRAME
    graph, stored = Network(folder / "encoder.onnx"), encoder._silence("encoder")
    none = {name: np.take(array, [], axis=1 if "values" in name else 2) for name, array in stored.items()}
    whole, bare = (graph(picture=encoder.padded(passage, more), **none)[0][:rows] for more in (1499 - rows, 0))
    ours = encoder.Encoder(folder).describe(passage)[:rows]
    assert np.linalg.norm(ours - whole) < 0.5 * np.linalg.norm(bare - whole)


@pytest.mark.parametrize("word", ["Yellow", "Tiger", "Hello"])
def test_the_decoder_writes_a_word_down_unprompted(folder, clip, word):
    tokens = Tokens(folder)
    states = encoder.Encoder(folder).describe(np.pad(clip(word.lower()), 3200))
    first = encoder.Decoder(folder, tokens.prompt()).first_token(states).argmax()
    assert first in (tokens.spell(word)[0], tokens.spell(word.lower())[0])


def test_damaged_silence_is_named(folder, tmp_path):
    (tmp_path / "silence.npz").write_bytes(b"PK\x03\x04")
    with pytest.raises(RefereeError, match=r"silence\.npz is missing or damaged"):
        encoder.Encoder(folder, tmp_path)
