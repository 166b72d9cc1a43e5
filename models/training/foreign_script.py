"""What the synthetic voices say in the other languages: the games' phrases, words that are near them, and any others.

The words are listed here, and not read from the words files, so that a change to those does not outdate the weights.
"""

import re
import subprocess
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from models.training.script import Word, pick, plain
from models.training.takes import FILLER, TALK, WORD
from models.training.work import Rng


class Words(NamedTuple):
    """Spaces part the entries of each field, and an underscore joins the words of one entry."""

    colours: str
    animals: str
    articles: str
    parra: str
    race: str
    out: str
    numbers: str
    plurals: str
    plays: str
    referee: str
    commands: str
    no: str
    fillers: str

    def of(self, *fields: str) -> list[str]:
        return [entry.replace("_", " ") for field in fields for entry in getattr(self, field).split()]


LANGUAGES = {
    "de": Words(
        "blau gelb grün lila violett rot", "papagei gorilla tiger", "der ein", "plappara", "plapparagei", "raus",
        "eins zwei drei vier fünf sechs sieben acht neun zehn null",
        "einsen zweien dreien vieren fünfen sechsen siebenen achten neunen zehnen nullen",
        "aufnehmen ich_nehme_auf ich_kann_nicht passe ich_passe haufen kacke megapug breakdancer", "schiri",
        "zurück pause weiter wiederholung richtig foul nächste nochmal", "nein", "äh ähm öh öhm",
    ),
    "fr": Words(
        "bleu jaune vert violet rouge", "perroquet gorille tigre", "le un", "papo", "parrattle", "dehors",
        "un deux trois quatre cinq six sept huit neuf dix zéro", "as deux trois quatre cinq six sept huit neuf dix",
        "je_ramasse ramasse je_peux_pas passe je_passe as crotte caca megapug breakdancer", "arbitre",
        "annule pause continue replay correct faute suivant encore", "non", "euh heu hum",
    ),
    "pt": Words(
        "azul amarelo verde roxo violeta vermelho", "papagaio gorila tigre", "o um", "parra", "parrattle", "fora",
        "um dois três quatro cinco seis sete oito nove dez zero",
        "uns dois três quatros cincos seis setes oitos noves dez zeros",
        "pego eu_pego não_posso compro passo eu_passo cocô megapug breakdancer", "juiz",
        "desfaz pausa continua replay certo falta próximo de_novo", "não", "é ahn hã",
    ),
}  # fmt: skip
GAMELESS = ("it", "es")
"""Only common words are said in these, so that the adapter stays of use to a language that is added later."""
_SAID_AS = {
    "de": {"megapug": "mega pack", "breakdancer": "brejk dänzer", "foul": "faul", "plapparagei": "plappara gei"},
    "fr": {"parrattle": "paratel", "breakdancer": "brèque danseur"},
    "pt": {"parrattle": "parrátel", "megapug": "mega pâg", "breakdancer": "breique dênser", "replay": "riplêi"},
}
"""Borrowed words, as espeak-ng must be given them."""
_SHARES = {
    "call": 17, "animal": 3, "parra-call": 11, "parra": 1, "race": 3, "swap": 2, "number": 18, "cards": 6, "play": 3,
    "command": 5, "no": 2, "near": 12, "other": 10, "pair": 3, "talk": 3, "filler": 1,
}  # fmt: skip


def accent(language: str) -> str:
    return {"pt": "pt-br"}.get(language, language)


def respelt(text: str, language: str) -> str:
    return " ".join(_SAID_AS.get(language, {}).get(word, word) for word in text.split())


def sounds(texts: list[str], language: str) -> list[str]:
    """The IPA of each, in the letters that Kokoro has."""
    given = "".join(f"{respelt(text, language)}.\n" for text in texts)
    command = ["espeak-ng", "-q", "--ipa", "-v", accent(language)]
    lines = subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout.splitlines()
    return [re.sub(r"\(.*?\)|-", "", line.strip()).replace("ʏ", "y") for line in lines if line.strip()]


def game_lists(language: str) -> list[list[str]]:
    """Each game's prompt."""
    own = LANGUAGES[language]
    filler, commands = own.of("fillers")[0], own.of("referee", "commands", "no")
    return [
        [filler, *own.of("colours", "animals", "parra", "race", "out"), *commands],
        [filler, *dict.fromkeys(own.of("plays", "numbers", "plurals")), *commands],
    ]


@cache
def _others(language: str) -> tuple[list[str], list[str]]:
    """Common words, and those of them that are a sound or two from a call. None sounds just like a game's word."""
    words = [word for word in top_n_list(language, 6000) if word.isalpha() and len(word) > 1]
    if not (own := LANGUAGES.get(language)):
        return words, []
    said = dict(zip(words, map(plain, sounds(words, language)), strict=True))
    taken = set(map(plain, sounds(own.of(*own._fields), language)))
    calls = list(map(plain, sounds(own.of("colours", "animals", "numbers"), language)))
    others = [word for word in words if said[word] not in taken]
    return others, [
        word for word in others if any(Levenshtein.distance(said[word], call) <= (len(call) + 2) // 3 for call in calls)
    ]


def _texts(kind: str, language: str, rng: Rng) -> list[str]:
    others, near = _others(language)

    def common(most: int) -> str:
        return pick(rng, others[:most])

    if kind == "other" or not (own := LANGUAGES.get(language)):
        return [common(int(rng.choice([200, 3000])))]

    def one(*fields: str) -> str:
        return pick(rng, own.of(*fields))

    counted = [pick(rng, own.of("numbers")[1:4]), one("plurals")]
    talk = [*(common(int(rng.choice([60, 400]))) for _ in range(rng.integers(2, 5))), one("colours", "numbers")]
    return {  # type: ignore[no-any-return]
        "call": [one("colours", "animals")],
        "animal": [one("articles"), one("animals")],
        "parra-call": [own.parra, one("colours")],
        "parra": [one("parra", "referee")],
        "race": [own.race],
        "swap": [one("colours"), own.out],
        "number": [one("numbers")],
        "cards": counted if rng.random() < 0.7 else [one("numbers")] * 2,
        "play": [one("plays")],
        "command": [own.referee, one("commands") if rng.random() < 0.7 else common(1500)],
        "no": [own.no],
        "near": [pick(rng, near)],
        "pair": [common(400), one("colours", "numbers") if rng.random() < 0.4 else common(1500)],
        "talk": rng.permutation(talk).tolist(),
        "filler": [one("fillers")],
    }[kind]


def lines(language: str, size: int, rng: Rng) -> list[list[Word]]:
    """Each line is one `Word`, whatever its length, so that French keeps its liaisons."""
    kinds = rng.choice(list(_SHARES), size, p=[share / sum(_SHARES.values()) for share in _SHARES.values()])
    texts = [" ".join(_texts(kind, language, rng)) for kind in kinds]
    labels = {"talk": TALK, "filler": FILLER} if language in LANGUAGES else {}
    spoken = zip(kinds, texts, sounds(texts, language), strict=True)
    return [[Word(text, said, labels.get(kind, WORD))] for kind, text, said in spoken]
