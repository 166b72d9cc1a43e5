"""How a spelling sounds, roughly: enough to tell where a typist or a recogniser may have slipped."""

import re
from functools import lru_cache

from referee.core.languages import Language
from referee.games.pablo.words.spelling import bare

_SPELLINGS = {
    "en": (
        r"'>", r"\bkn>n", r"\bwr>r", r"wh>w", r"ph>f", r"mb\b>m", r"eigh>A", r"igh>Y", r"gh>", r"[ts]ion>Sn", r"th>T",
        r"sh>S", r"t?ch>C", r"c(?=[eiy])>s", r"ck?>k", r"qu>kw", r"x>ks", r"dg|g(?=e\b)>j", r"ee|ea>i", r"oo|ew|ue\b>u",
        r"ai|ay|a(?=[^aeiou ]e[sd]?\b)>A", r"i(?=[^aeiou ]e[sd]?\b)>Y", r"ow|oa>o", r"(?<=\w\w\w)e\b>", r"(?<=\w)y>i",
    ),
    "pt": (
        r"lh>li", r"nh>ni", r"ch|sh|x>S", r"h>", r"s?c(?=[ei])>s", r"qu(?=[ei])|[cq]>k", r"g(?=[ei])>j",
        r"gu(?=[ei])>g", r"z>s", r"l(?![aeiou])|w>u", r"ou>o", r"ei>e", r"y|e(?=s?\b)>i", r"o(?=s?\b)>u",
        r"m(?![aeiou])>n", r"r\b>",
    ),
    "de": (
        r"'>", r"tsch>C", r"sch|\bs(?=[pt])>S", r"chs|x>ks", r"ch|(?<=i)g\b>X", r"ph|v>f", r"w>v", r"qu>kv", r"ck?>k",
        r"t?z>ts", r"[ae][iy]>Y", r"[eä]u>O", r"ie>i", r"ä>e", r"ü|y>U", r"ö>E", r"(?<=[aeioutUEYO])h>", r"dt|d\b>t",
        r"b\b>p", r"(?<!n)g\b>k", r"er\b>a", r"(?<=\w\w)en\b>n",
    ),
    "fr": (
        r"'>", r"(?<=\w\w\w)(?:er|ez)\b|(?<=\w)et\b|é>E", r"(?<=\b[cdlmst])es\b|\bes?t\b|aient\b|[ae]i(?![lmn])>E",
        r"[èêë]>E", r"ph>f", r"s?ch>S", r"h>", r"gn>ni", r"s?c(?=[eEiy])>ss", r"qu|[cq]>k", r"ge(?=[ao])|g(?=[eEiy])>j",
        r"gu(?=[eEi])>g", r"(?<=[aeEiou])s(?=[aeEiou])>z", r"e?au>o", r"o?eu>e", r"oi|oy>wa", r"o[uù]>U", r"y>i",
        r"(?<=[aeU])ill?|(?<=i)ll>i", r"[ae]?i[nm](?![aeEiounm])|u[nm]\b>I", r"[ae][nm](?![aeEiounm])>A",
        r"o[nm](?![aeEiounm])>O", r"(?<=\w\w)(?:es?|[dgpt]?[sx]|[dgpt])\b>", r"[ae]i|e(?=[^aeiouEAIOU ]{2}|[lrk]\b)>E",
    ),
}  # fmt: skip
"""Each is a pattern and the sound that it stands for. A capital is a sound that has no letter of its own."""
_TELLING_ACCENTS = {"de": "äöü", "fr": "éèêëù"}
_RULES = {
    language: [(re.compile(pattern), sound) for pattern, _, sound in (rule.rpartition(">") for rule in rules)]
    for language, rules in _SPELLINGS.items()
}
_DOUBLE = re.compile(r"(.)\1+")


@lru_cache(maxsize=20_000)
def sound_of(text: str, language: Language) -> str:
    """For words in lower case. Where one word ends and the next begins cannot be heard."""
    kept = _TELLING_ACCENTS.get(language, "")
    text = text.replace("ç", "ss")
    text = "".join(letter if letter in kept else bare(letter) for letter in text) if kept else bare(text)
    for pattern, sound in _RULES[language]:
        text = pattern.sub(sound, text)
    return _DOUBLE.sub(r"\1", text.replace(" ", ""))
