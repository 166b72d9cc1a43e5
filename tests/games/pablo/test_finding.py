from dataclasses import replace

import pytest

from referee.games.pablo.deck import read_card, read_deck
from referee.games.pablo.finding import find_cards
from referee.hearing.song import Song, SungWord, Verse

DECK = read_deck()


def found(cards, song, language=None):
    return find_cards([read_card(card, DECK, language) for card in cards.split(",")], song, language)


def met(cards, song, language=None):
    return " ".join(finding.met for finding in found(cards, song, language))


def song(text, odds=-50.0, chance=0.9, **more):
    words = tuple(SungWord(word, at, at + 1, chance) for at, word in enumerate(text.split()))
    return Song(0, len(words), (replace(Verse(words, "en", odds=lambda reading: odds), **more),))


@pytest.mark.parametrize(
    ("cards", "lyrics", "wanted"),
    [
        ("amor,lua", "My BELOVED!", "yes no"),
        ("love,moon", "meu desamor", "yes no"),
        ("amor", "amarelo amora amostra glove clover", "no"),
        ("amor", "", "no"),
        ("mother", "oh mama", "yes"),
        ("animal", "o meu cachorrinho", "yes"),
        ("animal", "three blind mice", "yes"),
        ("animal", "animais", "yes"),
        ("animal", "por instinto, decidido", "no"),
        ("animal", "a catalogue of cowards", "no"),
        ("number", "7 days", "yes"),
        ("city or state", "back in New York", "yes"),
        ("city or state", "a new day", "no"),
        ("umbrella", "dois guarda-chuvas", "yes"),
        ("goodbye", "good bye", "yes"),
        ("love,love", "love", "yes no"),
        ("love,love", "love, amor", "yes yes"),
        ("animal,dog:easy", "a dog and a cat", "yes yes"),
        ("animal,dog:hard", "a dog", "no yes"),
        ("dog:easy,animal,love,moon", "my dog loves the moon", "no yes yes yes"),
        ("beautiful", "beautifull", "yes"),
        ("mountain", "a mounqain", "unsure"),
        ("mountain", "a fountain", "no"),
        ("ir:easy", "this one is for all of the people", "unsure"),
        ("dragão:hard", "the dragon is in the garden", "unsure"),
        ("dragão:hard", "a lua brilha no rio", "no"),
        ("spice:wild", "pass me the pepper", "unsure"),
        ("spice:wild", "all the spices", "yes"),
    ],
)
def test_typed_lyrics(cards, lyrics, wanted):
    assert met(cards, lyrics) == wanted


def test_the_decks_words_and_members_meet_their_own_cards():
    for card in DECK[::4]:
        for word in (card.en, card.pt, *card.members_en[::20], *card.members_pt[::20]):
            assert find_cards([card], word)[0].met == "yes", word


def test_a_word_that_was_heard_comes_with_its_time():
    moon, river = found("lua,river", song("The moons, rising"))
    assert (moon.met, moon.word, moon.start, moon.end) == ("yes", "moons", 1, 2)
    assert (river.met, river.word, river.start) == ("no", None, None)


@pytest.mark.parametrize(("odds", "wanted"), [(-1.0, "yes"), (-11.0, "unsure"), (-50.0, "no")])
def test_the_sound_decides_on_a_word_that_is_like_one_heard(odds, wanted):
    assert met("dream", song("we drink of home", odds)) == wanted


def test_the_form_is_weighed_where_the_verse_sounds_like_it():
    asked = []
    verse = replace(song("A snowqueen, told twice").verses[0], odds=lambda reading: asked.append(reading) or -1.0)
    (finding,) = found("queen", Song(0, 4, (verse,)))
    assert "A snow queen, told twice" in asked
    assert (finding.met, finding.start) == ("yes", 1)


def test_a_word_heard_once_meets_one_card_and_leaves_the_other_in_doubt():
    assert met("love,love", song("my love")) == "yes unsure"


def test_nothing_is_surely_missing_from_a_verse_that_was_not_clear():
    assert met("love,moon", song("my love", clear=False)) == "yes unsure"


def test_words_that_the_recogniser_made_up_meet_no_card():
    assert met("street,walk", song("we walk down the street", odds=0.0, chance=0.02)) == "unsure unsure"


def test_an_engine_that_cannot_weigh_readings_is_sure_only_of_the_same_sound():
    heard = song("the knight is drinking", clear=False)
    heard = replace(heard, verses=(replace(heard.verses[0], odds=None),))
    assert met("night,dream", heard) == "yes unsure"
