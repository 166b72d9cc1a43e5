import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from referee.catalog import store
from referee.catalog.models import TOKENIZER, known_models
from referee.hearing.tokens import Tokens


@pytest.fixture(scope="module", params=["tokenizer.json", "tokens.json", "vocabulary.json"])
def tokens(request, tmp_path_factory):
    """From a folder of today, and from the tables that are all that the two Whispers of release 0.1.0 have."""
    folder = store.ensure(known_models()["whisper-base"])
    if request.param != TOKENIZER:
        ids = Tokenizer.from_file(folder / TOKENIZER).compile().get_vocab()
        folder = tmp_path_factory.mktemp("model")
        if request.param == "vocabulary.json":
            ids = sorted(ids, key=ids.get)
            (folder / "model.bin").touch()
        (folder / request.param).write_text(json.dumps(ids))
    return Tokens(folder)


@pytest.mark.parametrize(
    ("word", "ids"),
    [("grün", [677, 3412]), ("coração", [41408]), ("Олена", [3688, 44402]), ("Blue.", [8510, 13])],
)
def test_a_word_in_any_alphabet_is_spelt_as_the_published_tokeniser_spells_it(tokens, word, ids):
    assert tokens.spell(word) == ids
    assert tokens.words(ids) == [word]


@given(text=st.text(st.characters(categories=["L", "M", "N", "P", "Z"]), max_size=20))
def test_any_text_is_read_back(tokens, text):
    assert tokens.words(tokens.spell(text)) == text.split()


def test_text_never_becomes_a_special_token(tokens):
    assert tokens.words(tokens.spell("<|endoftext|>")) == ["<|endoftext|>"]


def test_special_tokens_and_half_a_letter_are_left_out_of_words(tokens):
    broken = tokens.spell("love 🦜")[:-1]
    assert tokens.words([*tokens.prompt(), *broken, *tokens.special("endoftext")]) == ["love"]


def test_numerals_are_the_tokens_of_digits_alone(tokens):
    numerals = tokens.numerals()
    assert set(tokens.spell("7 1999")) <= set(numerals)
    assert all(tokens.words([numeral])[0].isdigit() for numeral in numerals)


def test_a_start_with_the_model_stored_loads_no_downloader(recogniser):
    script = """if True:
        import sys
        from referee.core.vocabulary import load_vocabulary
        from referee.hearing.engines import open_recogniser
        open_recogniser(load_vocabulary("parrattle"))
        print(*{"huggingface_hub", "pooch", "requests", "onnx"}.intersection(sys.modules), end="")"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=300).stdout == b""
