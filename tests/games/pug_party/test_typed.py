import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.errors import RefereeError
from referee.core.events import Kind
from referee.games.pug_party import GAME
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Card, parse_play, spell
from referee.games.pug_party.typed import read_play

WAYS = {
    "7": ["7", "seven", "a seven", "One Seven.", "7.0", "07", "um, seven", "７", "1 x 7"],
    "7 7": ["7 7", "two sevens", "seven seven", "7,7", "7+7", "2 7s", "two 7's", "2x7", "7 × 2", "a pair of sevens"],
    "6 6 6": ["three sixes", "triple six", "3 sixes"],
    "8": ["an eight"],
    "2 7": ["2 7", "two and seven"],
    "poop": ["Poop", "zero", "0"],
    "megapug": ["MegaPug", "mega pug", "Mega-Pug!"],
    "megapug megapug": ["two MegaPugs", "two megapug"],
    "breakdancer": ["BreakDancer", "break dancer"],
    "pick up": ["pick up", "Pick-up", "pickup", "I can't", "I can’t", "I'll take it", "no, I can't"],
    "pass": ["pass", "I pass"],
    "": ["I had a seven last time", "eleven", "11", "no", "pass the salt", "sevens", "7 " * 17],
}


@pytest.mark.parametrize("play", WAYS)
def test_a_play_as_people_type_it(play):
    assert {text: read_play(text) for text in WAYS[play]} == dict.fromkeys(WAYS[play], (parse_play(play), False))


def test_a_no_makes_a_correction():
    assert read_play("No, one seven") == ((Card.SEVEN,), True)


def test_whatever_can_be_heard_is_the_same_play_when_typed():
    calls = {" ".join(said): text for said, (kind, text) in GAME.vocabulary.phrases.items() if kind is Kind.CALL}
    assert all(map(parse_play, calls.values()))
    assert {said: read_play(said)[0] for said in calls} == {said: parse_play(text) for said, text in calls.items()}


@given(st.text() | st.lists(st.sampled_from([*WAYS, "x", "two", "no", "tens", "²"])).map(" ".join))
def test_any_text_is_a_play_or_none(text):
    play, _ = read_play(text)
    assert play is None or 0 < len(play) <= 16


def test_the_usual_deck_has_four_of_each():
    assert read_deck() == [card for card in Card for _ in range(4)]


@pytest.mark.parametrize(
    "content",
    [
        b"card,count\n7,10\nMegaPug,8\n",
        "My deck\r\n\r\nCount;Card\r\n10,0;Seven\r\nx8;mega pug\r\n0;Poop\r\nTotal;18\r\n".encode("utf-16"),
        b"card\n" + b"7\n" * 10 + b"megapug\n" * 8,
    ],
)
def test_a_deck_as_people_save_it(tmp_path, content):
    (path := tmp_path / "deck.csv").write_bytes(content)
    assert read_deck(path) == [Card.SEVEN] * 10 + [Card.MEGAPUG] * 8


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("7,20\nJoker,4", 'row 3: "Joker" is no card'),
        ("7,-1", 'row 2: "-1" is no count'),
        ("7,2.5", 'row 2: "2.5" is no count'),
        ("7,", 'row 2: the column "count" is empty'),
        ("7,20\nseven,4", "row 3: the seven is listed twice"),
        ("7,999999", "row 2: that makes more than 208"),
        ("7,17", "it has 17 cards, and two players need 18"),
    ],
)
def test_a_wrong_deck_is_refused_by_its_row(tmp_path, rows, cause):
    (path := tmp_path / "deck.csv").write_text(f"card,count\n{rows}\n")
    with pytest.raises(RefereeError, match=f"deck.csv.*{cause}"):
        read_deck(path)


@pytest.mark.parametrize(
    ("languages", "text", "meant", "corrects"),
    [
        ("de", "Zwei Siebenen", "7 7", False),
        ("de", "2 Siebenen", "7 7", False),
        ("de", "dreimal fuenf", "5 5 5", False),
        ("de", "2×sieben", "7 7", False),
        ("de", "äh, nein, eine Sieben", "7", True),
        ("de", "nein, ich kann nicht", "pick up", False),
        ("de", "two sevens", "7 7", False),
        ("fr", "deux sept", "7 7", False),
        ("fr", "2 7", "2 7", False),
        ("fr", "une paire de huit", "8 8", False),
        ("pt", "dois três", "3 3", False),
        ("pt en", "um", "1", False),
        ("en pt", "um", None, False),
        ("en pt", "um, seven", "7", False),
        ("en pt", "não, um sete", "7", True),
    ],
)
def test_a_play_is_read_in_its_players_language(languages, text, meant, corrects):
    play, is_correction = read_play(text, languages.split())
    assert (play and spell(play), is_correction) == (meant, corrects)


@pytest.mark.parametrize("language", ["de", "fr", "pt"])
def test_every_play_of_another_language_can_be_typed(language):
    calls = {said: text for said, (kind, text) in GAME.words.of(language).phrases.items() if kind == "call"}
    assert {said: spell(read_play(" ".join(said), [language])[0]) for said in calls} == calls
