"""Takes the sung words out of lyrics as people paste them: from an LRC file, a lyrics site or a song book.

Marks that nobody sings are dropped, and words that were split into syllables or drawn out are made whole. Brackets that
hold anything else are backing vocals, and stay.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from referee.core.languages import LANGUAGES, Language
from referee.games.pablo.words.families import families
from referee.games.pablo.words.languages import BOX, Guess, guess_language
from referee.games.pablo.words.lexicon import frequencies
from referee.games.pablo.words.spelling import WORD, bare, normal, plain_key

MOST_PARTS = 12
"""Of one split word: "lo-o-o-o-o-o-o-o-o-o-o-ove"."""
MOST_SPELLINGS = 4
"""Tried for one split word: two held sounds, each written once or twice."""

_TIME = r"\d+:\d\d(?:[:.,]\d+){0,2}"
_TAG = r"ti|ar|al|au|by|re|ve|id|la|lr|kana|tool|hash|sign|total|length|offset|title|artist|album|author|#"
_QUALITY = r"[#b♯♭]?(?:maj|min|dim|aug|sus|add|[mM\d+°º#b()-])*"
_CHORD = rf"(?:[A-G]{_QUALITY}(?:/[A-G\d]{_QUALITY})*|N\.?C\.?)"
_SOLFA = rf"(?:D[oó]|R[eé]|Mi|F[aá]|Sol|L[aá]|Si){_QUALITY}"
_MARKS = {
    "the time of a line or a word": rf"[\[<(]{_TIME}[\]>)]|<\d+,\d+(?:,\d+)?>|\[\d+,\d+\]",
    "the number and times of a subtitle": rf"(?:^\d+\s+)?{_TIME} --> {_TIME}",
    "a tag of LRC": rf"\[(?i:{_TAG}):(?:[^][\n]|\[[^][\n]*\])*\]",
    "a tag of ChordPro": r"\{\w+:[^{}\n]*\}",
    "a singer's name, or a credit": r"\[[^][\n:]*:\]|\[(?i:letra de|produced by|songtext zu|paroles de) [^][\n]*\]",
    "chords in brackets": rf"\[(?:{_SOLFA}(?:/{_SOLFA})?|{_CHORD}(?:[ |]+{_CHORD})*)\]",
    "chords on a line of their own": rf"^[ \t|]*{_CHORD}(?:[ \t|]+{_CHORD})+[ \t|]*$",
}
_MARK = re.compile("|".join(_MARKS.values()), re.MULTILINE)
_SECTION = (
    r"intro(duction|ducao)?|outro|(pre|post|pos)?(chorus|refrao|verse)|refrain|bridge|hook|interlud(e|io)|instrumental"
    r"|solo|break(down)?|drop|coda|part|vamp|riff|skit|spoken|repeat|fade|ending|music|applause|guitar|piano|sax|drums?"
    r"|bass|verso|estrofe|estribilho|coro|ponte|parte|final|falado|repete|bis|musica|guitarra|violao|\d+x|x\d+"
    r"|strophe|vers|kehrreim|(vor|zwischen|nach)spiel|uberleitung|wiederholung|gesprochen|couplet|pont|parle"
)
_QUALIFIER = (
    r"\d+(st|nd|rd|th|a|o)?|[abx]|[iv]+|one|two|three|four|first|second|third|last|twice|times|pre|post|pos|and|to|out"
    r"|primeir[ao]|segund[ao]|terceir[ao]|vezes|de|do|e|erste|zweite|dritte|letzte|mal|premier|deuxieme|dernier|fois"
)
_LABEL = re.compile(rf"(({_QUALIFIER}) )*({_SECTION})( ({_SECTION}|{_QUALIFIER}))*")
_BRACKETS = re.compile(r"\[([^][\n]*)\]|\(([^()\n]*)\)|\{([^{}\n]*)\}")
_HEADING = re.compile(r"^[^\n:]{1,30}:|^.{1,30}\d[ \t]*$|(?<=\n\n).{1,30}(?=\n.)", re.MULTILINE)
"""Where a label may stand with no brackets: before a colon, with its number, or at the head of a stanza."""
_SOFT = "\N{SOFT HYPHEN}"
_JOINT = rf"(?:[-‐–·~{_SOFT}]+|-{_SOFT}*\s+| +-+\s+)"
_SPLIT = re.compile(rf"{WORD.pattern}(?:{_JOINT}{WORD.pattern})*")
_HELD = re.compile(r"([aeiouyw]+|.)\|\1")


class Word(NamedTuple):
    text: str
    parts: tuple[str, ...]
    """As it was written."""
    spaced: bool = False
    """Its hyphens had spaces beside them, so they may be dashes."""

    def is_compound(self, languages: Sequence[Language]) -> bool:
        """The halves of "fire-fly" are commoner than the whole, and those of "ri-ver" and "sea-son" are not."""
        if len(self.parts) != 2:
            return False
        whole = max(families(own).frequency(self.text) for own in languages)
        return any(min(map(families(own).frequency, self.parts)) > whole for own in languages)


def _is_label(text: str) -> bool:
    """`Verse 2`, `Pré-Refrão`, `Chorus x2` or `Bridge: whoever sings it`."""
    return bool(_LABEL.fullmatch(plain_key(re.split(r":| [-–] ", text)[0].replace("×", "x"))))


def _in_brackets(found: re.Match[str]) -> str:
    text = found[found.lastindex or 0]
    # In the middle of a line, "(bridge)" is an echo.
    mid_line = found.start() and found.string[found.start() - 1] != "\n"
    echo = mid_line and found[0] == f"({text.lower()})" and text.isalpha()
    return _SOFT if _is_label(text) and not echo else found[0]


def _unmarked(text: str) -> str:
    """A mark may stand inside a word, so it leaves a soft hyphen."""
    text = _BRACKETS.sub(_in_brackets, _MARK.sub(_SOFT, "\n".join(text.splitlines())))
    return _HEADING.sub(lambda found: "" if _is_label(found[0]) else found[0], text)


def _spellings(parts: Sequence[str]) -> list[str]:
    """Where a part takes up the sound that the last one ended on, that sound may have been written once too often."""
    found = [parts[0]]
    for part in parts[1:]:
        longer = []
        for start in found:
            held = _HELD.search(f"{bare(start)}|{bare(part)}")
            longer += [start + part, start + part[len(held[1]) :]] if held else [start + part]
        found = sorted(dict.fromkeys(longer), key=len)[:MOST_SPELLINGS]
    return list(dict.fromkeys(["".join(parts), *found]))


def _joined(parts: Sequence[str], wanted: Collection[str], languages: Sequence[Language], rare: bool) -> str | None:
    def is_word(spelling: str) -> bool:
        tests = (families(own).knows if rare else families(own).frequency for own in languages)
        return bare(spelling) in wanted or any(test(spelling) for test in tests)

    return next(filter(is_word, _spellings(parts)), None)


def _words_in(split: str, wanted: Collection[str], languages: Sequence[Language]) -> Iterator[Word]:
    """The longest runs that make a word, as in "guar-da-chu-va". Short of the whole, only a common word will do."""
    parts, first = WORD.findall(split), 0
    while first < len(parts):
        runs = (parts[first:stop] for stop in range(min(first + MOST_PARTS, len(parts)), first + 1, -1))
        joined = ((_joined(run, wanted, languages, rare=len(run) == len(parts)), run) for run in runs)
        text, run = next(((text, run) for text, run in joined if text), (parts[first], [parts[first]]))
        yield Word(text, tuple(run), spaced=len(split.split()) > 1)
        first += len(run)


def lyrics_language(text: str) -> Guess:
    """It needs no dictionary. A split word is taken whole if any language uses it so."""
    words: list[str] = []
    for split in _SPLIT.finditer(normal(_unmarked(text))):
        parts = WORD.findall(split[0])
        spellings = _spellings(parts) if 1 < len(parts) <= MOST_PARTS else []
        words += [word for word in spellings if any(word in frequencies(own) for own in LANGUAGES)][:1] or parts
    return guess_language(words)


def sung_words(text: str, wanted: Collection[str] = (), languages: Sequence[Language] = BOX) -> list[Word]:
    """In lower case. `wanted` are words without their accents that count although no dictionary may have them."""
    splits = _SPLIT.finditer(normal(_unmarked(text)))
    return [word for split in splits for word in _words_in(split[0], wanted, languages)]


def readings(words: Sequence[Word], languages: Sequence[Language]) -> list[dict[int, str]]:
    """Words by their place. A compound is read as its halves, and in a second reading as one word."""
    apart: dict[int, str] = {}
    whole: dict[int, str] = {}
    for word in words:
        place = len(apart)
        halves = dict(enumerate(word.parts if word.is_compound(languages) else [word.text], place))
        apart |= halves
        whole |= halves if word.spaced else {place: word.text}
    return [apart] if apart == whole else [apart, whole]
