"""A game's words in each of its languages: as they are installed, and as this household says them."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from referee.core.catalogue import ENGLISH
from referee.core.glossary import Glossary
from referee.core.languages import languages
from referee.core.vocabulary import OwnWords, Vocabulary, load_vocabulary, mixed


class Wordbook:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.installed = cache(partial(load_vocabulary, folder))
        self.use({})

    def use(self, own: Mapping[str, OwnWords]) -> None:
        """From now on these are the household's own words, by language."""
        self.own = own
        self.of, self.glossary = cache(self._of), cache(self._glossary)

    def _of(self, *wanted: str | None) -> Vocabulary:
        """What is listened for at a table of these languages. English stands in for one whose file is gone."""
        known = languages(self._folder)
        each = dict.fromkeys(language if language and language in known else ENGLISH for language in wanted or [None])
        return mixed(self.installed(language).reworded(self.own.get(language, {})) for language in each)

    def _glossary(self, *wanted: str) -> Glossary:
        """What reads typed words there. The speaker's language comes first."""
        return Glossary(self.of(*wanted).each, self.installed(ENGLISH))
