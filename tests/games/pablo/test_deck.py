from collections import Counter

import pytest

from referee.core.errors import RefereeError
from referee.core.languages import LANGUAGES
from referee.games.pablo.deck import LARGEST_DECK, SMALLEST_DECK, read_card, read_deck, with_translations
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.spelling import plain_key
from tests.workbooks import ods, xlsx

DECK = read_deck()


def saved(tmp_path, header, *rows, encoding="utf-8", filler="easy{0}love"):
    separator = ";" if ";" in header else ","
    lines = [header, *rows, *[filler.format(separator)] * SMALLEST_DECK]
    (tmp_path / "deck.csv").write_bytes("\r\n".join(lines).encode(encoding))
    return tmp_path / "deck.csv"


def test_the_usual_deck_has_the_boxs_counts_in_every_language():
    assert Counter(card.level for card in DECK) == {"easy": 67, "medium": 30, "hard": 10, "wild": 33}
    for language in LANGUAGES:
        assert len({plain_key(card.words[language]) for card in DECK} - {""}) == 140
        assert min(len(card.members[language]) for card in DECK if card.level is Level.WILD) >= 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_a_deck_is_read_as_a_spreadsheet_saves_it(tmp_path, encoding):
    rows = "Difícil;dragão;dragon;", 'CURINGA;doçura;sweet;"pudim; pé de moleque"'
    path = saved(tmp_path, "Level;Português;English;Members", *rows, encoding=encoding, filler="1{0}amor")
    dragon, sweets, love, *_ = read_deck(path)
    assert dragon == Card(Level.HARD, {"en": "dragon", "pt": "dragão"})
    assert (sweets.level, sweets.members["pt"]) == (Level.WILD, ("pudim", "pé de moleque"))
    assert love == read_card("love", DECK)


def test_one_column_of_words_will_do_and_borrows_what_the_usual_deck_knows(tmp_path):
    moon, animal, dragon, castle, *_ = read_deck(
        saved(tmp_path, "level,word", "hard,lua", "wild,animal", "medium,dragão", "medium,castle")
    )
    assert (moon.level, moon.word()) == (Level.HARD, "moon")
    assert "cachorro" in animal.members["pt"]
    assert (dragon, castle) == (Card(Level.MEDIUM, {"pt": "dragão"}), Card(Level.MEDIUM, {"en": "castle"}))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("tricky,moon", '"tricky" is no level'),
        (",moon", '"level" is empty'),
        ("easy,", "no word"),
        ("easy,???", "is no word"),
        ("easy,cora??o", "lost a letter"),
        ("easy," + "la" * 30, "over 40 characters"),
    ],
)
def test_a_wrong_row_is_named(tmp_path, row, cause):
    with pytest.raises(RefereeError, match=f"deck.csv, row 3: .*{cause}"):
        read_deck(saved(tmp_path, "level,word", "easy,sun", row))


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_deck_is_read_from_a_workbook(tmp_path, workbook):
    (path := tmp_path / "deck").write_bytes(workbook([["Level", "Word"], *[[3, "coração"]] * SMALLEST_DECK]))
    assert set(read_deck(path)) == {read_card("heart:hard", DECK)}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac_roman"])
def test_a_deck_may_be_german_and_french(tmp_path, encoding):
    rows = "schwer;Drache;dragon;", 'Joker;Gewürz;épice;"Pfeffer, Zimt"', "moyen;;cœur;"
    path = saved(tmp_path, "Level;Deutsch;Français;Members de", *rows, encoding=encoding, filler="grün{0}Tür")
    dragon, spice, heart, door, *_ = read_deck(path)
    assert dragon == Card(Level.HARD, {"de": "Drache", "fr": "dragon"})
    assert spice == Card(Level.WILD, {"de": "Gewürz", "fr": "épice"}, {"de": ("Pfeffer", "Zimt")})
    assert (heart, door) == (read_card("heart:medium", DECK), read_card("door", DECK))


def test_a_word_that_two_languages_have_is_in_that_of_the_other_words(tmp_path):
    gift, boot, *_ = read_deck(saved(tmp_path, "level,word", "easy,gift", "easy,boot"))
    assert (gift.words, boot.words) == ({"en": "gift"}, {"en": "boot"})
    german = (f"easy,{word}" for word in ("Gift", "Boot", "Mädchen", "Wald", "Hund", "Kirche"))
    gift, boot, *_ = read_deck(saved(tmp_path, "level,word", *german, filler="easy{0}Liebe"))
    assert (gift.word("en"), boot.words) == ("poison", {"de": "Boot"})


def test_a_card_from_before_german_and_french_gains_them_but_keeps_its_own_words_and_lists():
    moon = with_translations(Card(Level.HARD, {"en": "Moon", "pt": "luar"}), DECK)
    assert moon == Card(Level.HARD, {"en": "Moon", "pt": "luar", "de": "Mond", "fr": "lune"})
    usual = read_card("animal", DECK)
    old = Card(Level.WILD, {"en": "animal"}, {own: usual.members[own] for own in ("en", "pt")})
    assert with_translations(old, DECK) == usual
    assert with_translations(Card(Level.WILD, {"en": "animal"}, {"en": ("yak",)}), DECK).members == {"en": ("yak",)}


def test_a_deck_has_limits(tmp_path):
    with pytest.raises(RefereeError, match=f"row {LARGEST_DECK + 2}: .*more than {LARGEST_DECK}"):
        read_deck(saved(tmp_path, "level,word", *["easy,sun"] * LARGEST_DECK))
    with pytest.raises(RefereeError, match="it has 1 cards"):
        read_deck(saved(tmp_path, "level,word", "easy,sun", filler=""))


def test_a_card_is_named_in_any_language_and_any_case():
    assert read_card(" CORACAO ", DECK) == read_card("heart", DECK)
    assert read_card("lua:Medium", DECK) == Card(Level.MEDIUM, {"en": "moon", "pt": "lua", "de": "Mond", "fr": "lune"})
    assert {read_card(name, DECK).word() for name in ("König", "KOENIG", "konig", "roi")} == {"king"}
    assert [read_card(name, DECK).word() for name in ("coeur", "Strasse", "Gift")] == ["heart", "street", "poison"]
    assert [read_card("gift:easy", DECK, own).word() for own in (None, "de")] == ["gift", "poison"]
    assert read_card("color", DECK) == read_card("cor:wild", DECK)
    assert read_card("animal:easy", DECK).members == {}
    with pytest.raises(RefereeError, match='Did you mean "heart"'):
        read_card("haert", DECK)
