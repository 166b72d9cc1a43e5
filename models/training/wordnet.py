"""Makes games/pablo/families/en-wordnet.toml: where WordNet disagrees with the English affix rules.

Run it as `uv run python -m models.training.wordnet FOLDER`, on WordNet 3.0's database (Debian's wordnet-base).
"""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from referee.core.paths import data_folder
from referee.games.pablo.words.grammars.english import English
from referee.games.pablo.words.lexicon import Lexicon, load_lexicon

KINDS = ("noun", "verb", "adj", "adv")
SENSES = 2
"""Of each part of speech. Later ones are far-fetched: a "shower" is also one who shows."""
HONEST = ("less", "ful", "hood", "like")
"""Suffixes that keep the meaning whether or not a definition says so."""
NOTICE = """# Made by models/training/wordnet.py from WordNet 3.0. Make corrections in en.toml.
# WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. Its licence is in WORDNET-LICENSE.
"""


@dataclass(frozen=True)
class Synset:
    words: list[str]
    definition: list[str]
    links: list[tuple[int, tuple[str, str], int]]
    """Derivations: from which of its words, to which synset, and to which word there."""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[tuple[str, str], Synset] = {}
        self.senses: defaultdict[str, list[Synset]] = defaultdict(list)
        self.relatives: defaultdict[str, set[str]] = defaultdict(set)
        """What any sense of a word is derived from or measures: "deep", for "depth"."""
        self.kinds: defaultdict[str, set[str]] = defaultdict(set)
        self.irregular: list[tuple[str, str, str]] = []
        for kind, letter in zip(KINDS, "nvar", strict=True):
            for line in _lines(folder / f"data.{kind}"):
                head, _, gloss = line.partition(" | ")
                fields = head.split()
                words = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
                links = [
                    (int(source, 16) - 1, (to.replace("s", "a"), offset), int(target, 16) - 1)
                    for offset, to, source, target in re.findall(r" [+\\<=] (\d{8}) (\w) (\w\w)(\w\w)", head)
                ]
                self.synsets[letter, fields[0]] = Synset(words, re.findall("[a-z]+", gloss.partition('"')[0]), links)
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{kind}")):
                self.senses[word] += [self.synsets[letter, offset] for offset in rest[-int(count) :][:SENSES]]
                self.kinds[word].add(kind)
            self.irregular += [(kind, *line.split()[:2]) for line in _lines(folder / f"{kind}.exc")]  # type: ignore[misc]
        for synset in self.synsets.values():
            for source, key, target in synset.links:
                others = self.synsets[key].words
                for word in synset.words if source < 0 else [synset.words[source]]:
                    self.relatives[word].update(others if target < 0 else [others[target]])

    def linked(self, word: str) -> set[str]:
        return {
            self.synsets[key].words[target]
            for sense in self.senses.get(word, ())
            for source, key, target in sense.links
            if source >= 0 and sense.words[source] == word
        }

    def mentioned(self, word: str, lemmas: Mapping[str, str]) -> set[str]:
        said = {other for sense in self.senses.get(word, ()) for other in (*sense.definition, *sense.words)}
        return said | {lemmas.get(other, other) for other in said}


def _lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def _bases(wordnet: WordNet, lexicon: Lexicon) -> dict[str, set[str]]:
    """For each of WordNet's words that the rules get wrong, what it comes from."""
    rules, common, found = English(lexicon), lexicon.frequencies, {}
    for word in filter(str.isalpha, wordnet.senses):
        guessed, linked = rules.parents(word), wordnet.linked(word)
        if not guessed and word not in common:
            continue
        evidence = linked | wordnet.mentioned(word, lexicon.lemmas)
        evidence |= {further for near in evidence if near[:4] == word[:4] for further in wordnet.linked(near)}
        verb = word.endswith(("ed", "ing")) and "noun" not in wordnet.kinds[word]
        inflected = {lexicon.lemmas.get(word)} if verb or wordnet.kinds[word] <= {"adj", "adv"} else set()
        kinds = wordnet.kinds[word]
        honest = word.endswith(HONEST) or (word.startswith("un") and "noun" not in kinds)
        if word.endswith(("ly", "ness", "en")) and (word.endswith("ness") or kinds <= {"adv", "verb"}):
            evidence |= {base for base in guessed if "adj" in wordnet.kinds[base]}
        # A quality that is named after a thing is often defined without it: "childish".
        if word.endswith(("y", "ish")) and "adj" in wordnet.kinds[word] and "noun" not in wordnet.kinds[word]:
            evidence |= {
                base for base in guessed if "noun" in wordnet.kinds[base] and (len(base) > 3 or base[-1] == "e")
            }
        kept = {base for base in guessed if honest or base in evidence | inflected}
        near = {base for base in wordnet.relatives[word] if base[:2] == word[:2]}
        near |= {base for other in near for base in wordnet.relatives[other] if base[:2] == word[:2]}
        older = {base for base in linked | (near - guessed) if base in common and (len(base), base) < (len(word), word)}
        kept = kept or {base for base in older if base[0] == word[0] and len(base) > 2 and word in common}
        if kept != guessed and (word in common or guessed & common.keys()):
            found[word] = kept
    return found


def _readings(wordnet: WordNet, lexicon: Lexicon) -> dict[str, set[str]]:
    """Irregular forms that are words in their own right too, and compounds that are defined by one of their parts."""
    rules, common = English(lexicon), lexicon.frequencies
    plain, found = English(replace(lexicon, bases={})), defaultdict(set)
    for _, form, lemma in wordnet.irregular:
        if form in common and lemma in common and form != lemma and lemma not in rules.parents(form):
            found[form].add(lemma)
    for word in (word for word in common if word.endswith("ing") and word in lexicon.bases):
        found[word].update(base for base in plain.parents(word) if "verb" in wordnet.kinds[base])
    for word in (word for word in common if word.isalpha() and word in wordnet.senses and not rules.parents(word)):
        for parts in ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2)):
            if all(common.get(part, 0) > 5e-6 and part in wordnet.senses for part in parts):
                found[word].update(wordnet.mentioned(word, lexicon.lemmas).intersection(parts))
    return found


def _table(name: str, bases: Mapping[str, Iterable[str]]) -> str:
    words = defaultdict(list)
    for word in sorted(filter(str.isalpha, bases)):
        for base in filter(str.isalpha, bases[word]):
            words[base].append(word)
    return f"\n[{name}]\n" + "".join(f'{base} = "{" ".join(words[base])}"\n' for base in sorted(words))


def main(folder: Path) -> None:
    wordnet, lexicon = WordNet(folder), replace(load_lexicon("en"), bases={}, readings={})
    bases = _bases(wordnet, lexicon)
    readings = _readings(wordnet, replace(lexicon, bases={word: tuple(found) for word, found in bases.items()}))
    roots = textwrap.fill(" ".join(sorted(word for word in bases if not bases[word])), 120)
    target = data_folder("games") / "pablo" / "families"
    text = f'{NOTICE}\nroots = """\n{roots}\n"""\n{_table("derived", bases)}{_table("readings", readings)}'
    (target / "en-wordnet.toml").write_text(text, encoding="utf-8")
    head = (line for line in (folder / "data.adv").read_text(encoding="utf-8").splitlines() if line.startswith(" "))
    licence = "".join(f"{line.strip().partition(' ')[2]}\n" for line in head)
    (target / "WORDNET-LICENSE").write_text(licence, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
