from dataclasses import replace

import pytest

from referee.games.pablo.deck import read_card, read_deck
from referee.games.pablo.finding import find_cards
from referee.games.pablo.words import matching
from referee.games.pablo.words.families import families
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


@pytest.mark.parametrize(
    ("cards", "lyrics", "wanted"),
    [
        ("love,moon,star", "Wir liebten uns im Mondschein", "yes yes no"),
        ("Liebe,lune", "I loved the moon so much", "yes yes"),
        ("die,war,man", "Die Nacht war kalt, das sagt man so", "no no no"),
        ("poison,day,gold,blood", "A gift with a tag on it, or so she sang", "no no no no"),
        ("poison", "Das ist Gift für mich", "yes"),
        ("die", "die, die, die, my darling", "yes"),
        ("beautiful", "Ich bin schon da", "no"),
        ("beautiful,door,sweet", "schoene suesse Tueren und mehr", "yes yes yes"),
        ("animal,animal,clothing", "Alle meine Entchen und ein Schäferhund", "yes yes no"),
        ("animal", "Das ist eine Hundehütte", "no"),
        ("body part,colour", "Deine Hände und die grünen Wälder", "yes yes"),
        ("colour,jewel or metal,sport or game", "Du weißt, er spielt auf dem Eis", "no no no"),
        ("heart,love", "[Strophe 1]\nHer-zen lie-ie-ben dich", "yes yes"),
        ("girl,war", "Mein Girl war nicht da", "yes no"),
        ("love,gold,eye", "Je t’aime, tes yeux d'or", "yes yes yes"),
        ("pain,food,hand", "Du pain dans la main", "no yes yes"),
        ("sea,mother", "Ma mère est là", "no yes"),
        ("food,summer", "Mais je suis ici", "no no"),
        ("heart,star,today", "aujourd'hui mon coeur voit l'etoile", "yes yes yes"),
        ("weather", "Regarde l'arc-en-ciel", "yes"),
        ("bridge,number", "[Pont]\n[Couplet 2]\nJe chante pour toi", "no no"),
        ("love,hand", "You are the main thing, mon amour", "yes no"),
        ("eye,dream", "I only see tes yeux dans mes rêves when you are here with me", "yes yes"),
        ("dragão:hard", "Der Drache fliegt über das Land", "unsure"),
        ("Drache:hard", "Zwei Drachen fliegen", "yes"),
    ],
)
def test_german_and_french_lyrics_with_no_language_given(cards, lyrics, wanted):
    assert met(cards, lyrics) == wanted


def test_an_english_or_portuguese_song_loads_no_other_lexicon(monkeypatch):
    asked = set()
    monkeypatch.setattr(matching, "families", lambda language: asked.add(language) or families(language))
    for lyrics in "la la la, die for me beautifull", "se ele der das flores de lá":
        find_cards(DECK, lyrics)
    assert asked == {"en", "pt"}


@pytest.mark.parametrize(("language", "text"), [("de", "der Mond ist aufgegangen"), ("fr", "au clair de la lune")])
def test_a_word_is_never_surely_missing_from_a_german_or_french_song(language, text):
    assert met("moon,umbrella", song(text, language=language)) == "yes unsure"


def test_a_french_word_is_found_by_its_sound_whatever_its_silent_letters():
    assert met("sea,blood", song("la mère cent fois", -1.0, language="fr")) == "yes yes"


def test_the_decks_words_and_members_meet_their_own_cards():
    for card in DECK[::4]:
        for language, own in card.words.items():
            for word in (own, *card.members.get(language, ())[::20]):
                assert find_cards([card], word, None if language in ("en", "pt") else language)[0].met == "yes", word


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
