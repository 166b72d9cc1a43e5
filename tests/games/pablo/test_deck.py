from collections import Counter

import pytest

from referee.core.errors import RefereeError
from referee.games.pablo.deck import LARGEST_DECK, SMALLEST_DECK, read_card, read_deck
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.spelling import plain_key
from tests.workbooks import ods, xlsx

DECK = read_deck()


def saved(tmp_path, header, *rows, encoding="utf-8", filler="easy{0}love"):
    separator = ";" if ";" in header else ","
    lines = [header, *rows, *[filler.format(separator)] * SMALLEST_DECK]
    (tmp_path / "deck.csv").write_bytes("\r\n".join(lines).encode(encoding))
    return tmp_path / "deck.csv"


def test_the_usual_deck_has_the_boxs_counts_in_both_languages():
    assert Counter(card.level for card in DECK) == {"easy": 67, "medium": 30, "hard": 10, "wild": 33}
    for words in [card.en for card in DECK], [card.pt for card in DECK]:
        assert len(set(map(plain_key, words)) - {""}) == 140
    assert min(min(len(card.members_en), len(card.members_pt)) for card in DECK if card.level is Level.WILD) >= 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_a_deck_is_read_as_a_spreadsheet_saves_it(tmp_path, encoding):
    rows = "Difícil;dragão;dragon;", 'CURINGA;doçura;sweet;"pudim; pé de moleque"'
    path = saved(tmp_path, "Level;Português;English;Members", *rows, encoding=encoding, filler="1{0}amor")
    dragon, sweets, love, *_ = read_deck(path)
    assert dragon == Card(Level.HARD, "dragon", "dragão")
    assert (sweets.level, sweets.members_pt) == (Level.WILD, ("pudim", "pé de moleque"))
    assert love == read_card("love", DECK)


def test_one_column_of_words_will_do_and_borrows_what_the_usual_deck_knows(tmp_path):
    moon, animal, dragon, castle, *_ = read_deck(
        saved(tmp_path, "level,word", "hard,lua", "wild,animal", "medium,dragão", "medium,castle")
    )
    assert (moon.level, moon.en) == (Level.HARD, "moon")
    assert "cachorro" in animal.members_pt
    assert (dragon, castle) == (Card(Level.MEDIUM, pt="dragão"), Card(Level.MEDIUM, en="castle"))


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


def test_a_deck_has_limits(tmp_path):
    with pytest.raises(RefereeError, match=f"row {LARGEST_DECK + 2}: .*more than {LARGEST_DECK}"):
        read_deck(saved(tmp_path, "level,word", *["easy,sun"] * LARGEST_DECK))
    with pytest.raises(RefereeError, match="it has 1 cards"):
        read_deck(saved(tmp_path, "level,word", "easy,sun", filler=""))


def test_a_card_is_named_in_either_language_and_any_case():
    assert read_card(" CORACAO ", DECK) == read_card("heart", DECK)
    assert read_card("lua:Medium", DECK) == Card(Level.MEDIUM, "moon", "lua")
    assert read_card("color", DECK) == read_card("cor:wild", DECK)
    assert read_card("animal:easy", DECK).members_en == ()
    with pytest.raises(RefereeError, match='Did you mean "heart"'):
        read_card("haert", DECK)
