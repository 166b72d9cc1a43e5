"""The word families of each language."""

from functools import cache

from referee.core.languages import Language
from referee.games.pablo.words.grammars.english import English
from referee.games.pablo.words.grammars.french import French
from referee.games.pablo.words.grammars.german import German
from referee.games.pablo.words.grammars.portuguese import Portuguese
from referee.games.pablo.words.lexicon import load_lexicon
from referee.games.pablo.words.tracing import Families

_GRAMMARS: dict[Language, type[Families]] = {"en": English, "pt": Portuguese, "de": German, "fr": French}


@cache
def families(language: Language) -> Families:
    return _GRAMMARS[language](load_lexicon(language))
