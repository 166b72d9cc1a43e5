"""What a coach says in Parrattle, and the hint that a young child gets after a miss."""

from collections.abc import Iterator
from typing import Any

from referee.core.messages import Message, listed
from referee.core.umpire import Tip
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import in_order, word
from referee.games.parrattle.rules.game import Game, due, lay
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.turns import Turn

_PILE = Tip("pile", Message("parrattle-tip-pile"))
_SWAP = Tip("swap", Message("parrattle-tip-swap"))


def _on(rule: str) -> Tip:
    return Tip(rule, Message("lessons-text", rule=rule))


def before_a_card(game: Game, rules: HouseRules) -> Iterator[Tip]:
    """The referee has dealt the cards, so it explains the rule of the one that is about to be turned."""
    if game.swap_in:
        yield _SWAP
        return
    yield Tip("aim", Message("parrattle-tip-aim"))
    if game.round > 1:
        yield _PILE
    yield _on(Rule.ANIMAL_COLOUR)
    yield _on(due(lay(game), rules.identical_animals).rule)


def before_a_round(rules: HouseRules) -> Iterator[Tip]:
    """Real cards cannot be seen coming, and no word may fall into a round. So every rule is explained beforehand."""
    yield Tip("deal", Message("parrattle-tip-deal"))
    for topic in GAME.syllabus.topics:
        if rules.identical_animals or topic.rule not in (Rule.SAME_ANIMAL, Rule.RACE):
            yield _on(topic.rule)
        if topic.rule == Rule.PARRA:
            yield _SWAP
    yield _PILE


def hint(turn: Turn[Any], player: str) -> Message:
    if turn.due.rule is not Rule.UNSEEN and (turn.card or turn.race):
        return Message("parrattle-tip-hint", player=player, hint=turn.due.why)
    colours = [*map(word, in_order(turn.game.forbidden))]
    advice = Message("parrattle-tip-forbidden", colours=listed(colours, "or")) if colours else _on(Rule.HAT_COLOUR).text
    return Message("parrattle-tip-hint", player=player, hint=advice)
