"""What one hears at a table in one breath: a call, a stutter, "um red", a cough, a call under someone's talk."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from models.training.script import COLOURS, NUMBERS, PUG_WORDS
from models.training.signals import add, between, count, faster, gain, levelled
from models.training.stock import Stock, one_of
from models.training.takes import FRAGMENT, QUIET, WORD, Samples, Take, cut, envelope, joined, whole
from models.training.work import Rng

_ONE_BREATH = 0.1
"""Seconds. The words of a phrase that are closer than this are one utterance."""
_RIVAL = 10 ** (-12 / 10)
"""A power ratio. A voice that is further under a word than this does not change what the word seems to be."""


def _faded(samples: Samples, fade_in: float, fade_out: float) -> Samples:
    steps = np.arange(1, len(samples) + 1, dtype=np.float32)
    return samples * np.minimum(1, np.minimum(steps / count(fade_in), steps[::-1] / count(fade_out)))


def _voiced(rng: Rng, take: Take, decibels: float = 0) -> Take:
    """At a level, and often a little faster or slower."""
    luck = rng.random()
    speed = between(rng, 1.16, 1.5) if luck < 0.04 else between(rng, 0.88, 1.16) if luck < 0.6 else 1
    samples = take.samples if speed == 1 else faster(take.samples, speed)
    spans = tuple(replace(s, start=int(s.start / speed), end=int(s.end / speed)) for s in take.spans)
    return replace(take, samples=levelled(samples) * np.float32(gain(decibels)), spans=spans)


def _line(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.lines))


def _real_word(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.real_words))


def _call(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.real_colours if rng.random() < 0.15 else stock.calls))


def _play(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.plays))


def _other_word(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.single_words))


def _prompt(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.prompts))


def _any_word(stock: Stock, rng: Rng) -> Take:
    return one_of(rng, (_call, _call, _call, _play, _real_word, _other_word))(stock, rng)


def _drawl(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, one_of(rng, stock.drawls))


def _talk(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, stock.sentence(rng))


def _saying(stock: Stock, rng: Rng, *words: str, like: Take | None = None) -> Take:
    """A take of these words, in the voice of `like` if one is soon found."""
    takes = [one_of(rng, stock.saying[words]) for _ in range(40 if like else 1)]
    return _voiced(rng, next((take for take in takes if like and take.voice == like.voice), takes[0]))


def _gabbled(stock: Stock, rng: Rng) -> Take:
    """A word lifted out of a longer line: quick, slurred, and with its edges lost to a noise gate or a neighbour."""
    while True:
        take = one_of(rng, stock.lines)
        span = one_of(rng, take.spans)
        wanted = rng.random() < (1 if span.text in (*COLOURS, *NUMBERS, "tiger") else 0.4)
        if wanted and span.end - span.start > count(0.22) and span.text:
            break
    start, end = span.start + int(rng.uniform(-0.06, 0.03) * 16000), span.end + int(rng.uniform(-0.04, 0.07) * 16000)
    samples = _faded(take.samples[max(0, start) : end], between(rng, 0.002, 0.03), between(rng, 0.002, 0.05))
    return _voiced(rng, whole(samples, WORD, span.text, take.voice))


def _fragment(rng: Rng, take: Take) -> Take:
    first = take.spans[0]
    size = int(min(count(between(rng, 0.07, 0.28)), (first.end - first.start) * rng.uniform(0.35, 0.55)))
    samples = _faded(take.samples[:size], 0.001, between(rng, 0.008, 0.05))
    return whole(faster(samples, between(rng, 0.95, 1.05)) * gain(rng.uniform(-5, 2)), FRAGMENT)


def _audible_fragments(stock: Stock, rng: Rng, times: int) -> tuple[list[Take], Take]:
    while True:
        take = _any_word(stock, rng)
        fragments = [_fragment(rng, take) for _ in range(times)]
        if all(np.abs(fragment.samples).max() > 0.6 for fragment in fragments):
            return fragments, take


def _stutter(stock: Stock, rng: Rng) -> Take:
    fragments, take = _audible_fragments(stock, rng, int(rng.choice([1, 1, 2, 2, 3])))
    return joined([*fragments, take], [between(rng, 0.04, 0.35) for _ in fragments])


def _broken_off(stock: Stock, rng: Rng) -> Take:
    fragments, _ = _audible_fragments(stock, rng, int(rng.integers(1, 3)))
    return joined(fragments, [between(rng, 0.04, 0.2) for _ in fragments[1:]])


def _in_two_breaths(stock: Stock, rng: Rng) -> Take:
    """A phrase with its second word said afresh, at once or after a pause."""
    colour = one_of(rng, COLOURS)
    command = one_of(rng, ("undo", "pause", "go on", "replay", "fair", "foul", "next"))
    first, second = one_of(rng, [("parra", colour)] * 5 + [(colour, "out"), ("referee", command)])
    head = _saying(stock, rng, first) if rng.random() < 0.5 else _saying(stock, rng, first, second)
    head = cut(head, 0, head.spans[0].end)
    head = replace(head, samples=_faded(head.samples, 0.001, 0.015))
    tail = _saying(stock, rng, second, like=head)
    if second == colour and rng.random() < 0.25:
        tail = _voiced(rng, one_of(rng, stock.real_colours))
    gap = between(rng, 0.005, 0.5)
    return joined([head, replace(tail, spans=(replace(tail.spans[0], opens=gap > _ONE_BREATH),))], [gap])


def _two_calls(stock: Stock, rng: Rng) -> Take:
    luck = rng.random()
    if luck < 0.3:
        first = _saying(stock, rng, "parrot")
        return joined([first, _saying(stock, rng, one_of(rng, COLOURS), like=first)], [between(rng, 0.06, 0.4)])
    first = _call(stock, rng)
    between_them = [_saying(stock, rng, "no", like=first)] if luck < 0.55 else []
    rest = [*between_them, _talk(stock, rng) if luck > 0.7 else _call(stock, rng)]
    return joined([first, *rest], [between(rng, 0.03, 0.35) for _ in rest])


def _counted(stock: Stock, rng: Rng) -> Take:
    """Pug Party's "seven seven" and "no, one seven"."""
    first = _real_word(stock, rng)
    if first.words[0] not in NUMBERS or rng.random() < 0.5:
        first = _saying(stock, rng, one_of(rng, NUMBERS + PUG_WORDS[:3]))
    again = [_voiced(rng, first) if rng.random() < 0.4 else _saying(stock, rng, *first.words, like=first)]
    said = one_of(rng, [[first, *again], [first, *again], [first, *again, first], [_saying(stock, rng, "one"), first]])
    if rng.random() < 0.2:
        said.insert(0, _saying(stock, rng, "no", like=first))
    return joined(said, [between(rng, 0.005, 0.35) for _ in said[1:]])


def _filler(stock: Stock, rng: Rng) -> Take:
    return (
        _voiced(rng, one_of(rng, stock.fillers))
        if rng.random() < 0.6
        else _voiced(rng, one_of(rng, stock.spoken_fillers))
    )


def _throat(stock: Stock, rng: Rng) -> Take:
    return _voiced(rng, whole(stock.throat(rng), QUIET))


def _call_after_a_sound(stock: Stock, rng: Rng) -> Take:
    sound = _filler(stock, rng) if rng.random() < 0.55 else _throat(stock, rng)
    return joined([_voiced(rng, sound, rng.uniform(-12, 3)), _any_word(stock, rng)], [between(rng, 0.02, 0.45)])


def _overlaid(takes: list[Take], starts: list[int]) -> Take:
    """Later takes lie over earlier ones, and their words are the ones to be heard."""
    starts = [start - min(starts) for start in starts]
    samples = np.zeros(max(at + len(take.samples) for take, at in zip(takes, starts, strict=True)), np.float32)
    spans = []
    powers = [envelope(take.samples, 0.1).max() for take in takes]
    for take, at, power in zip(takes, starts, powers, strict=True):
        add(samples, take.samples, at)
        rivals = [
            (start, start + len(other.samples))
            for other, start, its_power in zip(takes, starts, powers, strict=True)
            if other is not take and its_power >= _RIVAL * power
        ]
        for span in take.spans:
            start, end = span.start + at, span.end + at
            crowded = any(first < end and start < last for first, last in rivals)
            spans.append(replace(span, start=start, end=end, crowded=crowded))
    return Take(samples, tuple(spans), "", takes[-1].language)


def _call_amid_talk(stock: Stock, rng: Rng) -> Take:
    talk, call = _voiced(rng, _talk(stock, rng), rng.uniform(-14, 0)), _any_word(stock, rng)
    at = int(rng.integers(-len(call.samples) - count(0.2), len(talk.samples) + count(0.2)))
    return _overlaid([talk, call], [0, at])


def _call_over_a_sound(stock: Stock, rng: Rng) -> Take:
    """Someone else's word or cough. What sticks out in front is much like a stutter, or like "parra"."""
    call = _any_word(stock, rng)
    sound = _throat(stock, rng) if rng.random() < 0.4 else _other_word(stock, rng)
    sound = _voiced(rng, sound, rng.uniform(-12, 3))
    earliest = -min(len(call.samples), count(0.4))
    return _overlaid([sound, call], [0, int(rng.integers(earliest, min(len(sound.samples), count(0.9))))])


def _chatter(stock: Stock, rng: Rng) -> Take:
    first, second = _talk(stock, rng), _voiced(rng, _talk(stock, rng), rng.uniform(-8, 3))
    return _overlaid([first, second], [0, int(len(first.samples) * rng.uniform(0.4, 1.15))])


def _race(stock: Stock, rng: Rng) -> Take:
    shouts = [_voiced(rng, _saying(stock, rng, "parrattle"), rng.uniform(-7, 0)) for _ in range(rng.integers(2, 5))]
    return _overlaid(shouts, sorted(count(rng.uniform(0, 0.6)) for _ in shouts))


_SHARES: dict[Callable[[Stock, Rng], Take], float] = {
    _line: 12, _play: 7, _other_word: 13, _drawl: 2, _call: 10, _real_word: 20, _prompt: 2, _gabbled: 5, _talk: 4,
    _stutter: 6, _broken_off: 0.7, _in_two_breaths: 3, _two_calls: 2.5, _counted: 2, _filler: 4, _throat: 6,
    _call_after_a_sound: 5, _call_amid_talk: 2.5, _call_over_a_sound: 4, _chatter: 0.5, _race: 0.7,
}  # fmt: skip
_CHANCES = np.array(list(_SHARES.values())) / sum(_SHARES.values())


def utterance(stock: Stock, rng: Rng) -> Take:
    return list(_SHARES)[rng.choice(len(_SHARES), p=_CHANCES)](stock, rng)
