"""Puts typed words of a table's languages into English, so that a game needs to read only that."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product

from anyascii import anyascii

from referee.core.events import Kind
from referee.core.vocabulary import Said, Vocabulary

_HUMS = ("um", "uh", "er", "eh")
"""Fillers from anybody in whose own language they are no word."""
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 5
"""Words that one entry may be typed as."""


def _key(text: str) -> str:
    """Without spaces, so that "plappara rot", "plappara-rot" and "plappararot" are one."""
    return "".join(_WORD.findall(text.casefold()))


def _with_digits(said: Said, words: Vocabulary) -> Iterator[str]:
    """Each way to type a phrase with some of its numbers as digits. Digits alone mean the same in every language."""
    ways = ([word, *filter(str.isdecimal, words.written.get(word, ()))] for word in said)
    return (typed for typed in map("".join, product(*ways)) if not typed.isdecimal())


def _entries(words: Vocabulary, english: Vocabulary) -> Iterator[tuple[str, str]]:
    yield from ((typed, meant) for meant, own in words.typed.items() for typed in own)
    usual = {meaning: said for said, meaning in reversed([*english.phrases.items()])}
    for said, (kind, text) in words.phrases.items():
        same = usual[kind, text]
        if words.language == english.language and said in english.phrases:
            continue
        yield from ((typed, " ".join(same)) for typed in _with_digits(said, words))
        if kind is Kind.CALL and "-" in text and len(said) == len(same):
            yield said[0], same[0]
        yield from ((article + said[0], same[0]) for article in words.articles.get(said[0], ()) if len(said) == 1)
    for meant, own in (
        ("um", words.fillers),
        ("no", words.joiners),
        ("and", words.conjunctions),
        *(("the", articles) for articles in words.articles.values()),
    ):
        yield from ((typed, meant) for typed in own)


class Glossary:
    def __init__(self, languages: Sequence[Vocabulary], english: Vocabulary) -> None:
        """The speaker's language comes first, and counts where two have the same word."""
        first, *others = ([(_key(typed), meant) for typed, meant in _entries(one, english)] for one in languages)
        exact = [*first, *zip(_HUMS, _HUMS, strict=True), *(entry for own in others for entry in own)]
        unaccented = [(anyascii(way), meant) for typed, meant in exact for way in (typed, typed.translate(_UMLAUTS))]
        self._english = dict(reversed([*exact, *unaccented]))

    def pairs(self, text: str) -> list[tuple[str, str]]:
        """Each word or phrase as it was typed, and in English. What is not known stays as it is."""
        words, found = _WORD.findall(unicodedata.normalize("NFKC", text).casefold()), []
        while words:
            size = next(
                (size for size in range(min(_LONGEST, len(words)), 1, -1) if "".join(words[:size]) in self._english), 1
            )
            typed, words = "".join(words[:size]), words[size:]
            found.append((typed, self._english.get(typed, typed)))
        return found

    def english(self, text: str) -> str:
        """Text that holds no known word comes back whole, with its signs."""
        pairs = self.pairs(text)
        known = any(typed != _key(meant) for typed, meant in pairs)
        return " ".join(meant for _, meant in pairs) if known else text
