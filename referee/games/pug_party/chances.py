"""How often things happen at a table with real cards, and how well a sound fits each.

The rates are for one turn. They were set on the `tune` part of benchmarks/pug_party.py. Every card that fits is taken
to be as likely as any other.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from referee.core.events import Heard, Kind
from referee.games.pug_party.rules.cards import Act, Card, Play, parse_play
from referee.games.pug_party.rules.game import Game, Source
from referee.games.pug_party.rules.pile import Direction
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.state import State, Turn

REFUSED = 0.005
"""The weight of any one play that is not allowed."""
SEVERAL = 0.5
"""What each further card of a kind multiplies a play's weight by."""
PICK_UP, PASS = 0.03, 0.2
"""The chance of picking up although a card may fit, and of passing after a burn."""
UNHEARD_CARD, UNHEARD_PICK_UP = 0.04, 0.12
"""The shares of each that are not said, or not heard."""
LONG_WAIT, MOST_FOR_WAIT = 1.4, 2.0
"""The multiple of a table's usual wait that says nothing either way about an unheard play, and the most that a longer
one multiplies its chance by."""
TALK = 0.05
"""The weight of a sound that is no game word."""
PLAYERS_NUMBER, STRANGERS_NUMBER, AGAIN = 0.003, 0.05, 0.01
"""The weight of any one play's name that is only talk: from a seat that is not due, from beyond the table, and from a
player who says their last play again."""
IN_TURN = 0.2
"""What the first of those is multiplied by for the seat that is due."""
INSISTS, NAMED, SOON = 0.05, 0.1, 15.0
"""A player who gets no answer says the play again. So talk is that much rarer as the second of two sounds that each
name one play with that chance, within those seconds."""
FAINTEST = 0.02
"""The least chance of a reading that is followed up."""


def readings(sound: Heard) -> dict[Play, float]:
    """The plays that the sound may name."""
    labels = [(one.label, one.chance) for one in sound.readings if one.kind is Kind.CALL and one.chance >= FAINTEST]
    if not sound.readings and sound.kind is Kind.CALL:
        labels = [(sound.call, 1.0)]
    return {play: chance for label, chance in labels if label and (play := parse_play(label))}


def _kind(play: Play) -> Card | Act:
    return play if isinstance(play, Act) else play[0]


def _repeats(sound: Heard, earlier: Heard | None) -> bool:
    if not earlier or sound.start - earlier.end > SOON:
        return False
    before = readings(earlier)
    return any(min(chance, before.get(play, 0)) >= NAMED for play, chance in readings(sound).items())


def as_talk(sound: Heard, voices: Sequence[float], state: State) -> float:
    """How well the sound fits being no play at all. `voices` is how well it fits each seat."""
    named = readings(sound)
    table = (sum(voices) - (1 - IN_TURN) * voices[state.game.player]) / len(voices)
    numbers = sum(named.values()) * (table * PLAYERS_NUMBER + sound.stranger * STRANGERS_NUMBER)
    again = 0.0
    for last in state.turns[-1:]:
        same = sum(chance for play, chance in named.items() if _kind(play) == _kind(last.play))
        again = same * max(voices[last.seat] - 1, 0)
    words = TALK * sum(one.chance for one in sound.readings if one.kind is not Kind.CALL)
    return (words + numbers) * (INSISTS if _repeats(sound, state.ignored) else 1) + AGAIN * again


def _stuck(game: Game) -> float:
    """The chance that the player picks up."""
    if not game.pile.cards:
        return 0.0
    tried = 1 if game.seat.source is Source.BLIND else len(game.seat.live)
    return PICK_UP + (1 - PICK_UP) * (1 - len(game.pile.fitting) / len(Card)) ** tried


def as_play(turn: Turn) -> float:
    """The chance of that play from the seat that is due."""
    game, play = turn.before, turn.play
    if turn.verdict is not Verdict.FAIR and (isinstance(play, Act) or game.seat.source is not Source.BLIND):
        return REFUSED
    if isinstance(play, Act):
        return PASS if play is Act.PASS else _stuck(game)
    if game.seat.source is Source.BLIND:
        return 1 / len(Card) if len(play) == 1 else REFUSED
    return (1 - _stuck(game)) / len(game.pile.fitting) * SEVERAL ** (len(play) - 1)


def time_for_another(state: State, sound: Heard) -> float:
    """How much likelier the wait before the sound is if a play went unheard in it, going by this table's own pace."""
    spans = [(turn.sounds[0].start, turn.sounds[-1].end) for turn in state.turns[-20:] if turn.sounds]
    if not (waits := [start - end for (_, end), (start, _) in pairwise(spans) if start > end]):
        return 1.0
    return float(min((max(sound.start - spans[-1][1], 0) / median(waits) / LONG_WAIT) ** 1.5, MOST_FOR_WAIT))


def unheard(game: Game) -> Iterator[tuple[Play, float]]:
    """What the seat that is due may have done without being heard. One number stands for all that fit."""
    pile, stuck = game.pile, _stuck(game)
    each = UNHEARD_CARD * (1 - stuck) / len(pile.fitting)
    numbers = [card for card in pile.fitting if card.number and not pile.under(card).clearing]
    if numbers:
        yield (numbers[0 if pile.direction is Direction.UP else -1],), each * len(numbers)
    yield (Card.POOP,), each
    yield (Card.BREAKDANCER,), each
    if pile.cards:
        yield Act.PICK_UP, UNHEARD_PICK_UP * stuck
