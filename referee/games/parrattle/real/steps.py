"""Every way in which a story can go on with one more sound, and how likely each is."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from referee.core.events import Heard, Kind, Reading
from referee.core.messages import Message
from referee.games.parrattle.real.beat import Pause
from referee.games.parrattle.real.clues import Clue
from referee.games.parrattle.real.story import CARD_ERROR, Story, Table
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.cards import CLUCK, PARRA_COLOURS, PARRATTLE, Animal, Colour
from referee.games.parrattle.rules.evidence import CARD_SETTLES
from referee.games.parrattle.rules.hypotheses import joined
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.transcript import DOUBLE_CLUCK, Said, rule_transcript

Step = tuple[float, Callable[[], Iterator[Story]]]
"""A weight, and what makes the stories that share it. Most steps are too unlikely to be worth making."""

MISSED = Ruling(Verdict.FAIR, Message("parrattle-why-missed"))
GIVEN_UP = 2.5
"""Seconds past the limit after which no call is waited for."""

_FORBIDDEN, _IMPOSSIBLE = 0.02, 0.004
"""The share of turns with each forbidden colour, and with each other call that cannot be right."""
_LEADS = {Kind.FILLER: 0.015, Kind.STUTTER: 0.015, Kind.OTHER: 0.04}
"""The share of turns that begin so. The last is a lone "parra"."""
_OTHER_WORD = 0.2
"""With the strict rule, any word at the table after a card is the player's."""
_PARRA_AS_PARROT, _PARROT_AS_PARRA = 0.1, 0.7
"""How often each is heard as the other."""
_SECOND_CLUCK, _MORE_CLUCKS = 0.01, 0.15
"""The rate of a second cluck just after the first, and of later ones."""
_CLATTERS = 300.0
"""The most likelihood that such a click has. Clatter that passes for a cluck once does so twice."""
_SETTLING = 0.5
"""Times its likelihood as a card, the odds that a knock is more of the card that was just laid."""
_ONE_KNOCK = 0.6
"""The share of cards that make no second knock."""
_OUT_IS_SAID, _OUT_ALONE = 0.3, 0.001
"""The rate of "blue out" while the pawns are moved, and where no parra-call was heard."""
_STOPS_OVER_A_CARD = {True: 1.0, False: 0.02}
"""The share of talk over a card that ends the round: just after a foul, and otherwise."""
_QUICKEST = 0.12
"""Seconds from a card's sound to a call that answers it."""
_NEGLIGIBLE = 1e-3
"""Against the best story, with the sound as a stray."""
_UNHEARD_CLUCKS = 0.6
"""The share of unheard calls that are clucks."""


def _only(story: Story) -> Step:
    return story.weight, lambda: iter([story])


def steps(story: Story, clue: Clue, table: Table) -> Iterator[Step]:
    """Unless the sound is a tap, the first has it for a stray."""
    if clue.stray:
        yield from _as_stray(story, clue)
    if clue.card:
        yield from _as_card(story, clue, table)
    if clue.other and story.card is not None and story.rules(table).strict:
        weight = story.weight * clue.other * _timing(story, clue.sound.start, table) * _OTHER_WORD
        said = (*story.leads, Said(Kind.OTHER, None, clue.sound))
        yield (
            weight,
            partial(_called, story, story.seat, said, False, story.pawns, weight, replace(clue, heard=None), table),
        )
    for reading, likelihood in clue.said:
        yield from _as_said(story, reading, likelihood, clue, table)
        if reading.label == Animal.PARROT and clue.stray:
            parra = Reading(Kind.OTHER, "parra", 1.0)
            yield from _as_said(story, parra, likelihood * _PARRA_AS_PARROT, clue, table)
        elif reading.kind is Kind.OTHER and reading.label and clue.stray:
            parrot = Reading(Kind.CALL, str(Animal.PARROT), 1.0)
            yield from _as_said(story, parrot, likelihood * _PARROT_AS_PARRA, clue, table)


def _as_stray(story: Story, clue: Clue) -> Iterator[Step]:
    start = clue.sound.start
    if story.card is not None and start - story.card <= CARD_SETTLES:
        yield _only(story._replace(weight=story.weight * (1 + _SETTLING * clue.card)))
    else:
        yield _only(story)
    if not clue.talk:
        return
    if story.card is None and not story.leads and story.pause.stopped:
        yield _only(story._replace(talked=True, weight=story.weight * clue.talk * story.quiet(start)))
    elif story.card is not None and story.plays and not story.pause.ends_round:
        # The table has noticed the last call's fault only now, and this card goes with the piles.
        weight = story.weight * clue.talk * _STOPS_OVER_A_CARD[bool(story.takers)] * math.exp(story.card - start)
        seat, stacks = story.takers[0] if story.takers else story.plays[-1].seat, story.stacks.laid(story.seat)
        stopped = story._replace(pause=Pause.BREAK, since=start, talked=True, card=None, leads=(), weight=weight)
        yield _only(stopped._replace(seat=seat, stacks=stacks, pawns=story.plays[-1].pawns, counted=story.counted / 2))


def _as_card(story: Story, clue: Clue, table: Table) -> Iterator[Step]:
    start, weight = clue.sound.start, story.weight * clue.card * _ONE_KNOCK
    if story.card is None:
        if not story.leads and start > story.since:
            rate = table.beat.card_rate(story.pause, start - story.since)
            yield _only(story._replace(card=start, weight=weight * story.quiet(start) * rate))
    elif start - story.card > CARD_SETTLES:
        weight *= table.unheard * table.beat.turn_rate(start - story.card)
        yield weight, partial(_missed, story, start, weight, table)


def _missed(story: Story, card: float, weight: float, table: Table) -> Iterator[Story]:
    assert story.card is not None
    moves, due = _moves(story, table), hidden.UNSEEN
    clucked, called = (hidden.loosened(story.pawns @ moves[call]) for call in (CLUCK, None))
    after = story.played(story.seat, story.window(card), (), due, MISSED, (story.card + card) / 2)
    pawns = _UNHEARD_CLUCKS * clucked + (1 - _UNHEARD_CLUCKS) * called
    seat = (story.seat + 1) % table.seats
    yield after._replace(seat=seat, pause=Pause.BEAT, card=card, pawns=pawns, weight=weight)


def _moves(story: Story, table: Table) -> dict[str | None, hidden.Odds]:
    last = hidden.NO_CARD if story.pause.ends_round else story.last
    return hidden.moves(last, story.rules(table).identical_animals)


def _timing(story: Story, start: float, table: Table) -> float:
    """The rate at which the player makes their next sound then."""
    if story.card is None and not story.leads:
        return story.quiet(start) * table.beat.call_rate(story.pause, start - story.since)
    if story.card is not None and start - story.card < _QUICKEST:
        return 0.0
    return story.habits(table).next_sound(story.leads, start)


def _as_said(story: Story, reading: Reading, likelihood: float, clue: Clue, table: Table) -> Iterator[Step]:
    sound, weight = clue.sound, story.weight * likelihood
    if reading.kind is Kind.SWAP:
        yield from _as_swap(story, Colour(reading.label or ""), weight)
        return
    if story.plays and story.card is None and not story.leads and story.pause is Pause.BEAT:
        own = likelihood * clue.voice(story.plays[-1].seat, story.speakers)
        own = min(own, _CLATTERS) if clue.click and clue.stray else own
        yield from _as_part_of_the_call(story, reading, story.weight * own, sound, table)
    # A tap is always taken, however early it comes.
    weight *= max(_timing(story, sound.start, table), 0.0 if clue.stray else 1e-6)
    if weight < _NEGLIGIBLE * clue.stray:
        return
    reading, said = joined(story.leads, reading, sound)
    if clue.stray and any(one.stalled for one in said[:-1]):
        # With the cards hidden, a lone "parra" may always have been "parrot".
        return
    if reading.kind in (Kind.CALL, Kind.CLUCK):
        yield from _as_call(story, said, weight, clue, table)
    elif reading.kind in _LEADS and (reading.kind is not Kind.OTHER or reading.label) and len(said) <= 3:
        yield _only(story._replace(leads=said, weight=weight * _LEADS[reading.kind]))


def _as_swap(story: Story, out: Colour, weight: float) -> Iterator[Step]:
    if story.plays and story.plays[-1].call in PARRA_COLOURS and not story.pause.ends_round:
        was_in = story.plays[-1].pawns @ (1 - hidden.without(out))
        fit = float(story.pawns @ hidden.without(out) * was_in)
        pawns = hidden.loosened(story.pawns * hidden.without(out))
        yield _only(story._replace(pawns=pawns, card=None, weight=weight * _OUT_IS_SAID * fit))
    if not story.pause.ends_round:
        yield _only(
            story._replace(pawns=hidden.after_swap(story.pawns, out), last=hidden.UNKNOWN, weight=weight * _OUT_ALONE)
        )


def _as_part_of_the_call(story: Story, reading: Reading, weight: float, sound: Heard, table: Table) -> Iterator[Step]:
    """A second cluck, or an "um" inside the call, takes back a fair play."""
    play = story.plays[-1]
    if play.foul or not play.call:
        return
    clucks, gap = play.call == reading.label == CLUCK, sound.start - play.time
    if clucks and gap > DOUBLE_CLUCK[1]:
        # A player who goes on clucking is not the next player.
        more = _MORE_CLUCKS * math.exp((story.since - sound.start) / DOUBLE_CLUCK[1])
        yield _only(story._replace(since=sound.end, weight=weight * more))
    twice = clucks and DOUBLE_CLUCK[0] <= gap <= DOUBLE_CLUCK[1]
    if not twice and not (reading.kind is Kind.FILLER and sound.start < story.since):
        return
    weight *= _SECOND_CLUCK

    def make() -> Iterator[Story]:
        said = (*play.said, Said(reading.kind, reading.label, sound))
        ruling = rule_transcript(said, play.window, play.due, table.players[play.seat].rules, math.inf, closed=True)
        assert ruling
        spoilt = replace(play, ruling=ruling)
        takers = (play.seat,) if spoilt.foul else story.takers
        after = story._replace(plays=(*story.plays[:-1], spoilt), takers=takers, pawns=play.pawns, weight=weight)
        return after.pauses(story.pawns, table.seats)

    yield weight, make


def _as_call(story: Story, said: tuple[Said, ...], weight: float, clue: Clue, table: Table) -> Iterator[Step]:
    call = said[-1].label
    move = _moves(story, table)[call]
    right, wrong = story.pawns @ move, story.pawns * ~move.any(axis=1)
    ways = [(True, right, float(right.sum()))]
    if call == PARRATTLE:
        ways = [(True, story.pawns, ways[0][2] + _IMPOSSIBLE)] if story.rules(table).identical_animals else []
    elif call:
        ways.append((False, wrong, float(wrong.sum()) * (_FORBIDDEN if call in set(Colour) else _IMPOSSIBLE)))
    for seat, chance in enumerate(story.seats(table.seats)):
        # Anyone may be the first to shout.
        own = weight * chance * (1.0 if call == PARRATTLE else clue.voice(seat, story.speakers))
        for possible, pawns, share in (way for way in ways if own * way[2] >= _NEGLIGIBLE / 10 * clue.stray):
            yield own * share, partial(_called, story, seat, said, possible, pawns, own * share, clue, table)


def _called(
    story: Story,
    seat: int,
    said: tuple[Said, ...],
    possible: bool,
    pawns: hidden.Odds,
    weight: float,
    clue: Clue,
    table: Table,
) -> Iterator[Story]:
    call, pawns = said[-1], hidden.loosened(pawns)
    window, due = story.window(said[0].sound.start), hidden.due_unseen(call.label, possible, pawns)
    if call.label == PARRATTLE:
        ruling: Ruling | None = Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST, heard=PARRATTLE, start=call.sound.start)
    else:
        ruling = rule_transcript(said, window, due, table.players[seat].rules, math.inf, closed=True)
    assert ruling
    if call.label is None and ruling.verdict is Verdict.UNSURE:
        ruling = MISSED
    before = story if possible else story._replace(pawns=pawns)
    after = before.played(seat, window, said, due, ruling, call.sound.start)
    # What a right colour tells of the pawns still holds if the round ends with it. A swap does not.
    kept = after.pawns if call.label in PARRA_COLOURS or not call.label else (after.pawns + pawns) / 2
    speakers = story.speakers.learnt(seat, clue.heard) if clue.heard and call.label != PARRATTLE else story.speakers
    return after._replace(pawns=kept, speakers=speakers, weight=weight).pauses(pawns, table.seats)


def timed_out(story: Story, table: Table, now: float, wait: float = GIVEN_UP) -> Story | None:
    """The story with a foul for the card that is down, if its call is that many seconds overdue."""
    if story.card is None and not story.leads:
        return None
    rules, start = story.rules(table), story.leads[0].sound.start if story.leads else now
    due_by = start + rules.limit if story.card is None else story.card + rules.limit
    if now < due_by + wait or (story.leads and story.leads[-1].stalled and story.leads[-1].sound.readings):
        return None
    window, due = story.window(start), hidden.UNSEEN
    timed = replace(window, error=CARD_ERROR)
    if not (ruling := rule_transcript(story.leads, timed, due, rules, now, closed=False)):
        return None
    weight = story.weight * story.still_to_call(table, now)
    after = story.played(story.seat, window, story.leads, due, ruling, due_by)
    return after._replace(pause=Pause.BREAK, since=due_by, talked=True, weight=weight)
