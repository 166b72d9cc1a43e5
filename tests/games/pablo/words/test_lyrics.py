"""Lyrics as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.games.pablo.deck import read_card, read_deck
from referee.games.pablo.finding import find_cards
from referee.games.pablo.words.lyrics import sung_words
from referee.games.pablo.words.spelling import words_of

DECK = read_deck()
LRC = """[ti:Moon River [Live]]
[ar:The Kings]
[al:Summer: Night Songs]
[length: 3:07]
[offset:+500]
[00:12.00][01:15.30]<00:12.00> my <00:12.50> hearts <00:13.1>
[00:17.200]are <00:18.00>bro<00:18.40>ken
"""


def sung(text):
    return " ".join(word.text for word in sung_words(text))


def met(cards, lyrics, language=None):
    found = find_cards([read_card(card, DECK, language) for card in cards.split(",")], lyrics, language)
    return " ".join(finding.met for finding in found)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " "])
def test_an_lrc_file_gives_only_what_is_sung(newline):
    lyrics = LRC.replace("\n", newline)
    assert sung(lyrics) == "my hearts are broken"
    assert met("moon,river,king,night,number,heart", lyrics) == "no no no no no yes"


@pytest.mark.parametrize(
    "mark",
    [
        *["[ti:Moon River]", "[TI: Moon River]", "[#:a remark]", "{title: Moon River}", "[1:02:03.4]", "(0:45)"],
        *["[Verse 1]", "[Verse Two]", "[2nd Verse]", "[Bridge]", "[bridge]", "(Bridge)", "{Bridge}", "[Part II]"],
        *["[Pre-Chorus]", "[Verse 1: Moon Child & Prince]", "[Bridge - Queen]", "[Queen:]", "[Guitar Solo]"],
        *["[Chorus x2]", "(2x)", "(x2)", "[×4]", "(Repeat chorus 3 times)", "[Instrumental Break]", "[Music]"],
        *["[Refrão]", "[Pré-Refrão]", "[Ponte]", "[Primeira Parte]", '[Letra de "Amor"]', "[Produced by King]"],
        *["[Am]", "[G7]", "[C#m7/G#]", "[Dsus4]", "[A7/9]", "[C G Am F]", "[N.C.]", "[Sol]", "[Sol7/Si]"],
    ],
)
@pytest.mark.parametrize("layout", ["{} my love", "my {} love", "my\n{}\nlove", "my{}love"])
def test_a_mark_is_not_sung(mark, layout):
    assert sung(layout.format(mark)) == "my love"


@pytest.mark.parametrize(
    "lyrics",
    [
        "Verse 1\nmy love",
        "Bridge: my love",
        "my\nBridge:\nlove",
        "my\n\nBridge\nlove",
        "my\n(bridge)\nlove",
        "Chorus (x2):\nmy love",
        "Am   G  C7/9\nmy love",
        "1\n00:00:12,000 --> 00:00:15,000\nmy\n\n2\n00:00:16,000 --> 00:00:17,000\nlove",
    ],
)
def test_a_label_or_a_time_is_known_by_its_place_too(lyrics):
    assert sung(lyrics) == "my love"


@pytest.mark.parametrize(
    "lyrics",
    [
        *["oh (my love)", "oh [my love]", "[Love]", "[sol]", "(Bridge over the river)", "over the bridge (bridge)"],
        *["bridge", "Bridge\nover the river", "she said: love me", "(1, 2, 3, 4)", "route 66", "I <3 you", "[my love"],
    ],
)
def test_backing_vocals_and_words_that_look_like_labels_are_sung(lyrics):
    assert sung(lyrics).split() == words_of(lyrics)


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("river", "ri-ver|ri‑ver|RI-VERS|ri - ver|ri- ver|ri-\nver|ri·ver|ri\u00adver|ri[G]ver|ri-[G]ver|ri-i-ver"),
        ("love", "lo-o-ove|lo-ove|lo-o-o-o-ve|looo-ooove|l-l-love|lov-ing|be-lov-ed|L-O-V-E|lo~ove|lo–o–ove|a-mo-or"),
        ("moon", "mo-on|mo-o-o-on|moo-oon|mo-on-ri-ver|lu-u-a"),
        ("rain", "rai-ai-ain|ra-a-ain|chu-va"),
        ("heart", "co-ra-ção|co-ra-ça-a-ão|co-ra-cao|he-e-eart"),
        ("god:easy", "go-o-od"),
        ("good:easy", "go-od|go-o-od"),
        ("umbrella", "guar-da-chu-va|guarda-chu-u-va|um-brel-la"),
        ("animal", "el-e-phant|ca-chor-ri-nho|beija-flor"),
        ("zorblat:easy", "zor-b-lat"),
    ],
)
def test_a_split_word_meets_its_card(card, spellings):
    assert [lyrics for lyrics in spellings.split("|") if met(card, lyrics) != "yes"] == []


@pytest.mark.parametrize(
    ("cards", "lyrics", "wanted"),
    [
        ("ver:easy,river", "ri-ver", "unsure yes"),
        ("sol,sea", "sol-dier sea-son", "no no"),
        ("mar", "a-ma-re-lo ma-ra-vi-lha a-mar-e-lo", "no"),
        ("love,love", "lo-o-ove", "yes no"),
        ("love,love", "love-love", "yes yes"),
        ("meat:easy", "look at me - at last", "no"),
        ("mother,law:easy", "my mother-in-law", "yes yes"),
        ("fire", "a fire-fly", "yes"),
        ("firefly:easy", "a fire-fly", "yes"),
        ("light,light", "moon-light", "yes no"),
        ("flor", "o beija-flor", "yes"),
        ("dar:easy", "dá-me", "yes"),
        ("amor", "vou amá-la, ama-me", "yes"),
        ("heart", "a broken-hearted man", "yes"),
    ],
)
def test_a_syllable_is_no_word_but_the_half_of_a_compound_is(cards, lyrics, wanted):
    assert met(cards, lyrics) == wanted


@given(st.text("aelov -[]():\n1A<>", max_size=60))
def test_no_letter_is_made_up_or_moved(text):
    letters = iter(text.lower())
    assert all(letter in letters for word in sung_words(text) for letter in word.text)
