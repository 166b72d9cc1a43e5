"""What the synthetic voices are asked to say: game words in many accents, any other words, and talk."""

import re
import subprocess
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from models.training import takes
from models.training.work import Rng

COLOURS = ("blue", "yellow", "green", "purple", "red")
ANIMALS = ("parrot", "gorilla", "tiger")
COMMANDS = ("undo", "pause", "go on", "replay", "fair", "foul", "next")
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
PLURALS = tuple("sixes" if number == "six" else f"{number}s" for number in NUMBERS)
PUG_WORDS = ("poop", "megapug", "breakdancer", "pick up", "can't", "pass")
CALL_WORDS = (*COLOURS, *ANIMALS, "parra", "parrattle")
WORDS = (*CALL_WORDS, "out", "no", "referee", *COMMANDS, *NUMBERS, *PLURALS, *PUG_WORDS)

# Each of these forms is as often heard as the others.
SAID_AS = {
    "parra": ("pˈæɹə", "pˈɛɹə", "pˈɑːɹə", "pˈɑːɹɑː", "pˈæɹæ", "pˌæɹə"),
    "parrattle": ("pəɹˈætəl", "pɚɹˈæɾəl", "pˈæɹətəl", "pˌæɹˈætəl", "pˈɛɹˌæɾəl", "pɑːɹˈɑːtəl"),
    "parrot": ("pˈæɹət", "pˈɛɹət", "pˈæɹɪt", "pˈɛɹɪt", "pˈæɹɑːt"),
    "gorilla": ("ɡəɹˈɪlə", "ɡɚɹˈɪlə", "ɡoːɹˈɪlə", "ɡoːɹˈiːlɑː"),
    "tiger": ("tˈaɪɡɚ", "tˈaɪɡə"),
    "poop": ("pˈuːp", "pˈuːp", "pˈuːp", "pˈuːps"),
    "megapug": ("mˈɛɡəpˌʌɡ", "mˌɛɡəpˈʌɡ", "mˈɛɡəpˌʌɡ", "mˈɛɡəpˌʌɡz"),
    "breakdancer": ("bɹˈeɪkdˌænsɚ", "bɹˈeɪkdˌɑːnsə", "bɹˈeɪkdˌænsɚ", "bɹˈeɪkdˌænsɚz"),
    "referee": ("ɹˌɛfɚɹˈiː", "ɹˌɛfəɹˈiː", "ɹˈɛfəɹiː"),
    "replay": ("ɹˈiːpleɪ", "ɹiːplˈeɪ"),
    "go on": ("ɡˌoʊ ˈɑːn", "ɡˈoʊ ˈɔn"),
    "a": ("ɐ",),
    "the": ("ðə",),
    "to": ("tə",),
    "for": ("fɚ",),
}
FILLERS = ("ˈʌm", "ˈʌːm", "ˈʌː", "ˈəː", "ˈɛː", "ˈɛːm", "ˈɜː", "ˈɜːm", "hˈmm", "ˈmmm", "hˈəmm", "ˈæːm")
LAUGHS = ("hɑːhɑːhˈɑː", "hˈæhæhæhæ", "hɛhɛhˈɛ", "hˈiːhiːhiː", "ɐhˈɑːhɑː", "ɐtʃˈuː", "hˈoʊhoʊ")

# Sound changes of learners and small children: pattern, replacement, chance within an accent.
ACCENTS = (
    ("iː", "ɪ", 0.15), ("ɪ(?=l)", "iː", 0.4), ("uː", "u", 0.3), ("oʊ", "ɔː", 0.4), ("æ", "ɑː", 0.3),
    ("ɜː", "ɛɹ", 0.25), ("ɜː", "ʌ", 0.15), ("əl$", "oʊ", 0.3), ("ɚ$", "ɑː", 0.3), ("ə$", "ɑː", 0.3),
    ("d$", "t", 0.25), ("(?<=[dt])$", "ə", 0.2), ("n$", "ŋ", 0.12), ("θ", "s", 0.3), ("θ", "t", 0.3),
    ("^b(?=l)", "bə", 0.2), ("^ɡ(?=ɹ)", "ɡə", 0.2), ("ɛ", "æ", 0.12), ("ɹ", "w", 0.05),
    ("(?<=b)l", "w", 0.06), ("z$", "s", 0.3),
)  # fmt: skip
FOREIGN_SOUNDS = (("ɹ", "ɾ", 0.35), ("ɹ", "r", 0.2), ("ɹ", "ʁ", 0.08), ("ɛ", "e", 0.3), ("ɑː", "a", 0.5))
# These are how some players say a game word, so they must not be taught as something else.
TOO_CLOSE = frozenset(
    {"grin", "wed", "rad", "read", "reds", "blues", "greens", "tigers", "parrots", "gorillas", "para",
     "bleu", "guerrilla", "tree", "free", "yellows", "um", "uh", "eh", "er", "hmm", "mm", "ah", "em", "erm"}
)  # fmt: skip
NEAR_MISSES = (
    "bread", "glue", "queen", "hello", "carrot", "pirate", "people", "mellow", "jello", "ready", "paris",
    "parent", "rattle", "battle", "parallel", "paragraph", "parachute", "godzilla", "vanilla", "turtle",
    "dream", "cream", "clue", "flew", "right", "what", "wait", "okay", "yeah", "yes", "oops", "wow",
    "orange", "pink", "black", "white", "brown", "grey", "violet", "monkey", "lion", "bird", "hat",
    "sorry", "tired", "refer", "reference", "pillow", "below", "balloon", "agree", "screen", "perfect",
)  # fmt: skip
RHYMES = (
    *("bread", "glue", "queen", "hello", "carrot", "pirate") * 3,
    "clue", "flew", "cream", "dream", "mellow", "people", "parent", "ready", "dead", "said", "bed", "fred", "bloom",
)  # fmt: skip
"""The near misses that other voice tools are known to trip on."""
TALK = (
    "your turn", "come on", "hurry up", "whose turn is it", "that was {c}", "but {c} is forbidden",
    "you said {c} again", "is {c} allowed now", "i had a {n} last time", "pass the salt please",
    "that is not fair", "oh no not again", "well done", "i thought it was a {a} there", "the {a} has a hat",
    "why is the {c} one there", "wait a moment", "who is next", "the referee is wrong", "ask the referee",
    "can we pause for dinner", "i have {n} cards left", "it was the {c} hat", "look out", "go on then",
    "what a foul trick", "you have to say {c} now", "put the {a} down", "give me {n} more", "my go",
    "i am out of cards", "too slow", "take the pile", "you hesitated", "let me see", "i know",
)  # fmt: skip
PUG_TALK = (
    "i can't see that", "can't you tell", "pass me the cards", "we pass by the shop", "is that a {n}", "only {n} to go",
    "where is my {s}", "that {s} was mean", "i wanted the {n}", "all the {p} are gone", "no idea",
    "{n} of them are mine", "lay your {n}", "no more {p} please", "he can't do that", "i am {n} years old",
)  # fmt: skip


@dataclass(frozen=True)
class Word:
    text: str
    said: str
    """IPA given to the voice."""
    label: int = takes.WORD


def plain(ipa: str) -> str:
    return re.sub("[ˈˌː ʲ\u0329]", "", ipa)


def pick(rng: Rng, items: tuple[str, ...] | list[str]) -> str:
    return items[rng.integers(len(items))]


@cache
def common_words() -> list[str]:
    return [w for w in top_n_list("en", 12000) if w.isascii() and w.isalpha() and w not in TOO_CLOSE and len(w) > 1]


@cache
def dictionary(accent: str = "en-us") -> dict[str, str]:
    talk = re.findall("[a-z]+", " ".join(TALK + PUG_TALK))
    words = sorted({*common_words(), *NEAR_MISSES, *WORDS, *talk, "i"})
    text = "".join(f"{word}.\n" for word in words)
    command = ["espeak-ng", "-q", "--ipa", "-v", accent]
    lines = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout.splitlines()
    return dict(zip(words, (line.strip() for line in lines if line.strip()), strict=True))


def standard(text: str) -> str:
    return SAID_AS[text][0] if text in SAID_AS else dictionary()[text]


def _sounds(text: str) -> list[str]:
    return re.findall("[aeɔ]ɪ|[ao]ʊ|.", plain(standard(text)))


@cache
def neighbours() -> list[str]:
    """Common words that are a sound or two away from a call."""
    calls = [_sounds(word) for word in CALL_WORDS]
    return [
        text
        for text in common_words()
        if any(0 < Levenshtein.distance(_sounds(text), call) <= (len(call) + 1) // 3 for call in calls)
    ]


def word(text: str, rng: Rng | None = None, foreign: bool = False) -> Word:
    """`text` in the standard accent, or in a random one. `foreign` allows sounds that English lacks."""
    said = standard(text)
    if rng is not None:
        said = pick(rng, SAID_AS.get(text) or (said, said, dictionary("en-gb-x-rp")[text]))
        if rng.random() < 0.35:
            for pattern, replacement, chance in ACCENTS + (FOREIGN_SOUNDS if foreign else ()):
                if rng.random() < chance:
                    said = re.sub(pattern, replacement, said)
    return Word(text, said)


def _sentence(rng: Rng) -> list[str]:
    if rng.random() < 0.5:
        return pick(rng, TALK).format(c=pick(rng, COLOURS), a=pick(rng, ANIMALS), n=pick(rng, NUMBERS)).split()
    texts = [pick(rng, common_words()[: int(rng.choice([60, 400, 3000]))]) for _ in range(rng.integers(2, 6))]
    if rng.random() < 0.5:
        texts.insert(rng.integers(len(texts) + 1), pick(rng, COLOURS + ANIMALS))
    return texts


def _play(rng: Rng) -> list[str]:
    number, plural = pick(rng, NUMBERS), pick(rng, PLURALS)
    counted, repeated = [pick(rng, NUMBERS[2:5]), plural], [number] * int(rng.choice([2, 2, 2, 3]))
    forms = ([number], ["a", number], counted, repeated, [pick(rng, PUG_WORDS)], ["i", "can't"])
    return forms[rng.choice(6, p=[0.24, 0.07, 0.26, 0.18, 0.21, 0.04])]


def line(kind: str, rng: Rng, foreign: bool) -> list[Word]:
    """One random line of that kind."""
    if kind in ("filler", "laugh"):
        said = pick(rng, FILLERS if kind == "filler" else LAUGHS)
        return [Word("", said, takes.FILLER if kind == "filler" else takes.QUIET)]
    if kind == "stutter":
        whole = line(pick(rng, ("call", "call", "parra-call")), rng, foreign)
        start = plain(whole[0].said)[: rng.integers(1, 3)]
        start += "" if start[-1] in "æɛɑaeəɜɚoʌ" else "ə"
        return [Word("", f"{start},", takes.FRAGMENT)] * int(rng.integers(1, 3)) + whole
    colour = pick(rng, COLOURS)
    texts = {
        "call": [pick(rng, COLOURS * 3 + ANIMALS * 2)],
        "parra-call": ["parra", colour],
        "parra": ["parra"],
        "parrattle": ["parrattle"],
        "near": [pick(rng, NEAR_MISSES if rng.random() < 0.4 else neighbours())],
        "rhyme": [pick(rng, RHYMES)],
        "other": [pick(rng, common_words()[100:])],
        "pair": [pick(rng, common_words()[:3000]) for _ in range(2)],
        "talk": _sentence(rng),
        "command": ["referee", pick(rng, COMMANDS)],
        "swap": [colour, "out"],
        "short": [pick(rng, ("no", "no", "out", "referee", *COMMANDS))],
        "play": _play(rng),
        "special": [*pick(rng, ("", "", "", "", "a", "two", "three")).split(), pick(rng, PUG_WORDS[:3])],
        "aside": pick(rng, PUG_TALK)
        .format(n=pick(rng, NUMBERS), p=pick(rng, PLURALS), s=pick(rng, PUG_WORDS[:3]))
        .split(),
    }[kind]
    # An accent would turn some near misses into the call itself.
    words = [word(text, None if kind in ("near", "rhyme") else rng, foreign) for text in texts]
    # Two words are not called a sentence, or the networks would have to learn which pairs are calls.
    return [replace(one, label=takes.TALK) for one in words] if kind in ("talk", "aside") and words[2:] else words
