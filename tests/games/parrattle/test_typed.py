import pytest

from referee.games.parrattle.typed import typed_sounds


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("Blue!", "blue"),
        ("parrared", "parra-red"),
        ("Parra… Red", "parra-red"),
        ("(cluck)", "cluck"),
        ("ummm, red", "filler red"),
        ("parra um red", "filler parra-red"),
        ("b-b-blue", "stutter stutter blue"),
        ("pa-parra-red", "stutter parra-red"),
        ("parra parra red", "stutter parra-red"),
        ("blue, no, red", "blue red"),
        ("orange red", "other red"),
        ("but red is forbidden", "other"),
        ("ｂｌｕｅ", "blue"),
        ("parra… red", "parra-red"),
        ("red parra", "red parra"),
        ("parrot red", "parrot red"),
    ],
)
def test_typed_words(text, expected):
    assert [sound.label or sound.kind for sound in typed_sounds(text, 0)] == expected.split()


def test_every_phrase_that_can_be_heard_can_be_typed(vocabulary):
    for words, meaning in vocabulary.phrases.items():
        assert [(sound.kind, sound.label) for sound in typed_sounds(" ".join(words), 0)] == [meaning]
