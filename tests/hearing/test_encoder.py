import numpy as np
import pytest

from referee.catalog import store
from referee.catalog.models import known_models
from referee.core.errors import RefereeError
from referee.core.events import Kind
from referee.core.vocabulary import Vocabulary
from referee.hearing import encoder
from referee.hearing.decoder import Decoder
from referee.hearing.engines import open_recogniser
from referee.hearing.tokens import Tokens
from tests.rooms import add, hiss


@pytest.fixture(scope="module")
def folder(recogniser):
    return store.folder_of(known_models()["whisper-base"])


def test_words_are_spelt_as_whisper_spells_them(folder):
    tokens = Tokens(folder)
    assert [len(tokens.spell(word)) for word in ("Blue", "Blue.", "Gorilla", "7")] == [1, 2, 2, 1]
    assert tokens.prompt("Blue. Red.")[1:] == tokens.spell("Blue.") + tokens.spell("Red.") + tokens.prompt()


@pytest.mark.parametrize("word", ["Yellow", "Tiger", "Hello"])
def test_the_decoder_writes_a_word_down_unprompted(folder, clip, word):
    tokens = Tokens(folder)
    states = encoder.Encoder(folder).describe(np.pad(clip(word.lower()), 3200))
    first = Decoder(folder).tree(states).write(tokens.prompt()).argmax()
    assert first in (tokens.spell(word)[0], tokens.spell(word.lower())[0])


def test_a_branch_of_the_tree_gets_the_chances_that_it_would_get_alone(folder, clip):
    tokens, decoder = Tokens(folder), Decoder(folder)
    states = encoder.Encoder(folder).describe(np.pad(clip("gorilla"), 3200))
    prompt, firsts = tokens.prompt(), [tokens.spell(word)[0] for word in ("Blue", "Gorilla")]
    tree = decoder.tree(states)
    tree.write(prompt)
    together = tree.grow(firsts, [len(prompt) - 1] * 2, [0, 1])
    alone = [decoder.tree(states).write([*prompt, first]) for first in firsts]
    # Rounding to 8 bits goes by the whole batch, and differs between processors.
    np.testing.assert_allclose(together, alone, atol=0.1)


def test_a_new_word_is_only_a_line_in_a_words_file(recogniser, clip):
    words = ("carrot", "pirate", "queen", "hello", "Zsófia")
    new = open_recogniser(Vocabulary({(word,): (Kind.CALL, word) for word in words}))
    for word in words[:-1]:
        passage = add(hiss(1.0), clip(word), 0.16, 0.2)
        assert [one.best for one in new.read(passage)] == [(word,)]
        assert sum(new.read(passage)[0].chances.values()) == pytest.approx(1)


def test_a_damaged_adapter_is_named(folder, tmp_path, monkeypatch):
    (tmp_path / "adapter.npz").write_bytes(b"PK\x03\x04")
    monkeypatch.setattr(encoder, "data_folder", lambda name: tmp_path)
    with pytest.raises(RefereeError, match=r"adapter\.npz is missing or damaged"):
        encoder.Encoder(folder)
