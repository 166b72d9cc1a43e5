"""Reads cards and plays as people type them, in any of the game's languages."""

import re
import unicodedata
from collections.abc import Sequence

from referee.games.pug_party import GAME
from referee.games.pug_party.rules.cards import Act, Card, Play

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NAMES = {card.value: card for card in Card} | {NUMBER_WORDS[card.number]: card for card in Card if card.number}
_NAMES |= {"0": Card.POOP, "zero": Card.POOP, "poo": Card.POOP}
_PLURALS = {f"{name}{ending}": card for name, card in _NAMES.items() for ending in ("s", "es")}
_COUNTS = {text: count for count, word in enumerate(NUMBER_WORDS) for text in (word, str(count)) if count}
_MOST = 16
"""Cards in one play: all of a kind, from four boxes."""
_CANNOT = r"(i )?(cant|can ?not)( go| play)?"
"""A "no" before this is an answer, and no correction."""
_ACTS = {
    Act.PICK_UP: r"(i (ll |will )?)?(pick(s|ed|ing)? ?(it )?up( the pile)?|takes?( the pile| it)?)|" + _CANNOT,
    Act.PASS: r"(i )?pass(es)?",
}
_REWRITES = (
    (r"['’`´]ll\b", " ll"),
    (r"['’`´]", ""),
    # A spreadsheet may save 7 as 7.0 or 07.
    (r"(?<=\d)(\.0+|,00)\b|\b0(?=\d)", ""),
    (r"[×*]|(?<=\d)x|x(?=\d)(?<!six)", " x "),
    (r"[\W_]+", " "),
    (r"\bmega pug", "megapug"),
    (r"\bbreak ?dancer?", "breakdancer"),
    (r"\b(an? )?(pair|double)( of)?\b", "2 x"),
    (r"\btriple\b", "3 x"),
    (r"\b(u+[hm]+|er+m?|ok(ay)?|and)\b", " "),
)


def _cleaned(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def _cards(words: list[str]) -> tuple[Card, ...]:
    match words:
        case [name, "x", count] if name in _NAMES and _COUNTS.get(count, 99) <= 4 < _COUNTS.get(name, 99):
            return (_NAMES[name],) * _COUNTS[count]
        case [count, "x", name] if count in _COUNTS and (card := _NAMES.get(name) or _PLURALS.get(name)):
            return (card,) * _COUNTS[count]
        case [count, name] if count in _COUNTS and name in _PLURALS:
            return (_PLURALS[name],) * _COUNTS[count]
        case [count, name] if count in _COUNTS and name in _NAMES and _NAMES[name] != _NAMES[count]:
            # "One seven" and "two MegaPug" count cards; "1 7" and "two seven" name two.
            if count == "one" or (count.isalpha() and _NAMES[name].number is None):
                return (_NAMES[name],) * _COUNTS[count]
    names = [word for word in words if word not in ("a", "an", "the")]
    return tuple(_NAMES[name] for name in names) if len(names) <= _MOST and set(names) <= set(_NAMES) else ()


def in_english(text: str) -> str:
    """For a card or a heading, which mean the same whoever is playing."""
    return GAME.words.glossary(*GAME.languages).english(text)


def read_card(text: str) -> Card | None:
    name = re.sub(r"^poop 0$|^0 poop$", "poop", _cleaned(in_english(text)))
    return _NAMES.get(name) or _PLURALS.get(name)


def read_play(text: str, languages: Sequence[str] = ()) -> tuple[Play | None, bool]:
    """The play in `two sevens`, `7 7` or `I can't`, and whether a "no" makes it a correction. Talk holds none.

    The speaker's is the first of the `languages`, and English is read too.
    """
    english = GAME.words.glossary(*languages).english(re.sub("[×*]", " x ", text))
    words, corrects = re.subn(r"^(no )+", "", _cleaned(english))
    act = next((act for act, pattern in _ACTS.items() if re.fullmatch(pattern, words)), None)
    return act or _cards(words.split()) or None, bool(corrects) and not re.fullmatch(_CANNOT, words)
