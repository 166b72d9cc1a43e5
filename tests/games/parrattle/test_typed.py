import pytest

from referee.core.errors import RefereeError
from referee.games.parrattle import GAME
from referee.games.parrattle.typed import read_card, typed_sounds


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


@pytest.mark.parametrize(
    ("languages", "text", "expected"),
    [
        ("de", "Grün!", "green"),
        ("de", "gruen", "green"),
        ("de", "GRUN", "green"),
        ("de", "green", "green"),
        ("de", "der Papagei", "parrot"),
        ("de", "Plappara… violett", "parra-purple"),
        ("de", "plappararot", "parra-red"),
        ("de", "ähm, rot", "filler red"),
        ("de", "plappara äh rot", "filler parra-red"),
        ("de", "ge-gelb", "stutter yellow"),
        ("de", "pla-plappara-rot", "stutter parra-red"),
        ("de", "blau, nein, rot", "blue red"),
        ("de", "rot ist verboten", "other"),
        ("de", "Schnalzer", "cluck"),
        ("fr", "euh papo-bleu", "filler parra-blue"),
        ("fr", "papo", "parra"),
        ("pt", "é azul", "filler blue"),
        ("pt", "azul é proibido", "other"),
        ("pt en", "um tigre", "tiger"),
        ("en pt", "um tiger", "filler tiger"),
        ("en de", "gelb", "yellow"),
        ("en", "gelb", "other"),
    ],
)
def test_typed_words_in_the_tables_languages(languages, text, expected):
    assert [sound.label or sound.kind for sound in typed_sounds(text, 0, languages.split())] == expected.split()


@pytest.mark.parametrize("language", ["de", "fr", "pt"])
def test_every_phrase_of_another_language_can_be_typed(language):
    for words, meaning in GAME.words.of(language).phrases.items():
        assert [(sound.kind, sound.label) for sound in typed_sounds(" ".join(words), 0, [language])] == [meaning]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Blauer Tiger mit rotem Hut", "blue tiger red hat"),
        ("grüner Papagei, gelber Hut, Sprechblase", "green parrot yellow hat bubble"),
        ("le tigre bleu au chapeau rouge", "blue tiger red hat"),
        ("gorila roxo com chapeu verde", "purple gorilla green hat"),
        ("Farbkarte", "colour card"),
        ("carte couleur", "colour card"),
        ("carta de cor", "colour card"),
    ],
)
def test_a_card_is_read_in_any_language(text, card):
    assert str(read_card(text)) == card


def test_a_card_that_names_its_hat_first_is_refused_in_its_own_words():
    with pytest.raises(RefereeError, match="roter Hut, blauer Tiger"):
        read_card("roter Hut, blauer Tiger")
