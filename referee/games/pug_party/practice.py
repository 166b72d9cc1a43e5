"""Lessons and a drill: a recorded voice lays a card, and the player says what in their hand can go on it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from referee.core.events import Heard, Kind
from referee.core.messages import Message, listed
from referee.core.syllabus import LEARNT, lesson_on
from referee.games.pug_party import GAME
from referee.games.pug_party.coaching import rule_text
from referee.games.pug_party.rules.cards import Act, Card, in_order, in_words, parse_play, spell
from referee.games.pug_party.rules.game import ROW, Game, Seat
from referee.games.pug_party.rules.pile import BURN, Clearing, Direction, Pile
from referee.games.pug_party.rules.ruling import Verdict, rule
from referee.games.pug_party.views import TOP_SHOWN, PileView
from referee.practice.quiz import Exercise, Question, recorded_in
from referee.practice.report import trouble
from referee.store.progress import Attempt

QUESTIONS, EARLIER = 12, 2
"""In a drill, and of earlier rules in a lesson."""
_NUMBERS = [card for card in Card if card.number]
_TOPICS = [topic.rule for topic in GAME.syllabus.topics]
Hand = Sequence[Card]


@dataclass(frozen=True)
class PuzzleView:
    pile: PileView
    direction: Direction
    hand: Hand


def _only(card: Card, pile: Pile, hand: Hand) -> bool:
    return [held for held in hand if pile.fits(held)] == [card]


def _some(pile: Pile, hand: Hand) -> bool:
    """So that there is a right answer and a wrong one."""
    return 0 < sum(map(pile.fits, hand)) < len(hand) and all(card.number for card in hand)


_ASKS: dict[str, Callable[[Pile, Hand], bool]] = {
    "numbers": lambda pile, hand: _some(pile, hand) and all(card.number for card in pile.cards),
    "pick-up": lambda pile, hand: not any(map(pile.fits, hand)) and all(card.number for card in pile.cards),
    "poop": lambda pile, hand: _only(Card.POOP, pile, hand) or pile.cards[-1] is Card.POOP,
    "megapug": partial(_only, Card.MEGAPUG),
    "breakdancer": lambda pile, hand: Card.BREAKDANCER in pile.cards[-2:] and _some(pile, hand),
    "burn": lambda pile, hand: pile.cards[-1] in hand and sum(map(pile.fits, set(hand))) > 1,
}
"""Whether a position is about each rule."""


def _position(topic: str, rng: random.Random) -> tuple[Pile, Hand]:
    """Cards are laid at random by the rules, until the position is about that rule."""
    while True:
        pile = Pile()
        for _ in range(rng.randint(1, TOP_SHOWN) if topic != "burn" else 0):
            pile = pile.under(rng.choice([card for card in pile.fitting if card is not Card.MEGAPUG]))
        pile = pile if pile.cards else pile.under(*[rng.choice(_NUMBERS)] * (BURN - 1))
        hand = in_order(rng.sample([*Card], ROW))
        if _ASKS[topic](pile, hand) and (topic == "burn") == (pile.run == BURN - 1):
            return pile, hand


def _judge(topic: str, pile: Pile, hand: Hand, answer: str) -> tuple[bool, Message]:
    seats = Seat(tuple(hand), (), (Card.ONE,)), Seat((Card.ONE,), (), ())
    ruling = rule(Game(seats, (), 0, pile), parse_play(answer) or Act.PASS)
    burns = topic == "burn"
    if ruling.verdict is Verdict.FAIR and (ruling.cleared is Clearing.BURN or not burns):
        return True, ruling.why
    fitting = [card for card in hand if (card is pile.cards[-1] if burns else pile.fits(card))]
    right = Message("pug-party-practice-right", cards=listed([in_words((card,)) for card in fitting] or [""], "or"))
    why = Message("pug-party-practice-no-burn") if ruling.verdict is Verdict.FAIR else ruling.why
    return False, listed([why, right if fitting else Message("pug-party-practice-nothing")], "space")


def question(topic: str, language: str, rng: random.Random) -> Question:
    pile, hand = _position(topic, rng)
    return Question(
        topic=topic,
        position=f"{spell(pile.cards)}/{spell(tuple(hand))}",
        ask=Message("pug-party-practice-ask", burn=topic == "burn"),
        scene=PuzzleView(PileView(len(pile.cards), pile.cards, pile.run), pile.direction, hand),
        recording=GAME.folder / "practice" / recorded_in(GAME, language) / f"{pile.cards[-1]}.ogg",
        words=in_words(pile.cards[-1:]),
        judge=partial(_judge, topic, pile, hand),
    )


def _play_in(sound: Heard) -> str | None:
    return sound.call if sound.kind is Kind.CALL else None


def lesson(topic: str, language: str, rng: random.Random) -> Exercise:
    """Earlier rules are mixed in, so that the player has to tell them apart."""
    number = _TOPICS.index(topic)
    rest = [topic] * (LEARNT - 1) + rng.sample(_TOPICS[:number], min(number, EARLIER))
    questions = [question(one, language, rng) for one in (topic, *rng.sample(rest, len(rest)))]
    following = next(iter(_TOPICS[number + 1 :]), None)
    title = GAME.syllabus.topics[number].title
    return Exercise(lesson_on(topic), title, rule_text(topic), questions, _play_in, following)


def drill(history: Sequence[Attempt], language: str, rng: random.Random) -> Exercise:
    """Each rule comes once, and the rest are drawn by how often each was missed of late."""
    weights = [trouble(history, topic) for topic in _TOPICS]
    topics = [*_TOPICS, *rng.choices(_TOPICS, weights, k=QUESTIONS - len(_TOPICS))]
    questions = [question(topic, language, rng) for topic in rng.sample(topics, len(topics))]
    return Exercise(
        "drill", Message("pug-party-practice-drill"), Message("pug-party-practice-how"), questions, _play_in
    )
