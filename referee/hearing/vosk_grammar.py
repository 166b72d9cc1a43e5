"""A game's vocabulary in the words of one Vosk model, and the way back."""

import itertools
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from referee.core.events import Kind
from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.recogniser import FILLER, OTHER
from referee.hearing.vosk_lexicon import Lexicon

Spelling = tuple[str, ...]
"""One or more of the model's words."""

UNKNOWN = "[unk]"
FILLERS = ("um", "umm", "uh", "er", "erm", "ah", "eh", "hm", "hmm", "mm")


class Grammar:
    def __init__(self, vocabulary: Vocabulary, knows: Callable[[str], bool], lexicon: Callable[[], Lexicon]) -> None:
        """Vosk drops a word that it lacks without an error, which would turn "parra red" into "red". So each is
        looked up with `knows`, and the `lexicon` is read, only if need be, for words that sound like it."""
        lexicon = cache(lexicon)
        self.spellings: dict[str, list[Spelling]] = {}
        self._meanings: dict[Spelling, Said] = {}
        words = sorted(vocabulary.words)
        for word in sorted(words, key=lambda word: not all(map(knows, word.split()))):
            own = tuple(word.split())
            found = [own] if all(map(knows, own)) else lexicon().stand_ins(word, set(words) - {word})
            found = found or [tuple(way.split()) for way in vocabulary.written.get(word, ()) if way not in words]
            found += [(article, *each) for article in vocabulary.articles.get(word, ()) for each in found]
            self.spellings[word] = [each for each in found if each not in self._meanings and all(map(knows, each))]
            self._meanings |= dict.fromkeys(self.spellings[word], (word,))
        fillers = *FILLERS, *vocabulary.fillers
        self._meanings = {(filler,): FILLER for filler in fillers if knows(filler)} | self._meanings
        calls = [(phrase, text) for phrase, (kind, text) in vocabulary.phrases.items() if kind == Kind.CALL]
        sayable = {text for phrase, text in calls if all(self.spellings[word] for word in phrase)}
        needed = {word for phrase, text in calls if text not in sayable for word in phrase}
        self.lacking = sorted(word for word in needed if not self.spellings[word])
        """The words for want of which the model can in no way say a call."""
        # Vosk makes a bigram model of these, so any word can still follow any other.
        phrases = [
            " ".join(itertools.chain(*spelt))
            for phrase in vocabulary.phrases
            for spelt in itertools.product(*(self.spellings[word] for word in phrase))
        ]
        singles = [" ".join(spelling) for spelling in self._meanings]
        self.phrases = list(dict.fromkeys([*phrases, *singles, *filter(knows, [UNKNOWN])]))

    def as_json(self) -> str:
        # Vosk's parser does not read \u escapes.
        return json.dumps(self.phrases, ensure_ascii=False)

    def parse(self, tokens: Sequence[str]) -> Iterator[tuple[Said, int, int]]:
        """Each word's meaning, and the range of tokens that spell it. It takes any tokens, in any order."""
        longest, at = max(map(len, self._meanings), default=1), 0
        while at < len(tokens):
            stops = range(min(len(tokens), at + longest), at, -1)
            stop = next((stop for stop in stops if tuple(tokens[at:stop]) in self._meanings), at + 1)
            yield self._meanings.get(tuple(tokens[at:stop]), OTHER), at, stop
            at = stop
