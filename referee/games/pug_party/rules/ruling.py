"""Rules on one play, and says why. No explanation names a card that is still in a hand."""

from dataclasses import dataclass
from enum import StrEnum

from referee.core.messages import Message
from referee.games.pug_party.rules.cards import Act, Card, Play, in_words
from referee.games.pug_party.rules.game import Game, Source, lay, pass_on, take_pile
from referee.games.pug_party.rules.pile import Clearing, Direction


class Verdict(StrEnum):
    FAIR = "fair"
    REFUSED = "refused"
    UNSURE = "unsure"


class Reason(StrEnum):
    TOO_LOW = "too-low"
    TOO_HIGH = "too-high"
    MIXED = "mixed"
    TOO_MANY = "too-many"
    ONE_AT_A_TIME = "one-at-a-time"
    NOT_HELD = "not-held"
    BLIND_DUE = "blind-due"
    BLIND_EARLY = "blind-early"
    EMPTY_PILE = "empty-pile"
    MUST_PLAY = "must-play"
    NO_PASS = "no-pass"
    TABLE = "table"


@dataclass(frozen=True)
class Ruling:
    play: Play
    """What was played. A blind card that was turned is named."""
    verdict: Verdict
    why: Message
    after: Game
    reason: Reason | None = None
    takes_pile: bool = False
    cleared: Clearing | None = None


_Objection = tuple[Reason, Message]


def _against_act(game: Game, act: Act, must_play: bool) -> _Objection | None:
    seat = game.seat
    if act is Act.PASS:
        return None if game.may_pass else (Reason.NO_PASS, Message("pug-party-why-no-pass"))
    if act is Act.BLIND:
        return Reason.BLIND_EARLY, Message("pug-party-why-blind-early")
    if not game.pile.cards:
        return Reason.EMPTY_PILE, Message("pug-party-why-empty-pile")
    if must_play and seat.dealt_blind:
        return Reason.BLIND_DUE, Message("pug-party-why-blind-untried")
    if must_play and any(card and game.pile.fits(card) for card in seat.live):
        return Reason.MUST_PLAY, Message("pug-party-why-must-play")
    return None


def _against_cards(game: Game, cards: tuple[Card, ...]) -> _Objection | None:
    seat, pile = game.seat, game.pile
    if len(set(cards)) > 1:
        return Reason.MIXED, Message("pug-party-why-mixed", cards=in_words(cards))
    if seat.source is not Source.HAND and len(cards) > 1:
        return Reason.ONE_AT_A_TIME, Message("pug-party-why-one-at-a-time")
    if len(cards) > len(seat.live):
        return Reason.TOO_MANY, Message("pug-party-why-too-many", count=len(cards), held=len(seat.live))
    if not holds(game, cards):
        return Reason.NOT_HELD, Message("pug-party-why-not-held", source=seat.source, cards=in_words(cards))
    if not pile.fits(cards[0]):
        why = Message("pug-party-why-misfit", card=in_words(cards[:1]), direction=pile.direction, need=pile.need)
        return Reason.TOO_LOW if pile.direction is Direction.UP else Reason.TOO_HIGH, why
    return None


def _why_fair(before: Game, cards: tuple[Card, ...], after: Game, cleared: Clearing | None) -> Message:
    again = after.player == before.player
    if cleared is Clearing.BURN:
        return Message("pug-party-why-burn", cards=Message("pug-party-plural", card=cards[-1].key), again=again)
    if cleared:
        return Message("pug-party-why-megapug", again=again)
    if cards[-1] is Card.POOP:
        return Message("pug-party-why-poop")
    if cards[-1] is Card.BREAKDANCER:
        return Message("pug-party-why-breakdancer", count=len(cards), direction=after.pile.direction)
    if before.pile.cards:
        return Message("pug-party-why-fits", need=before.pile.need)
    return Message("pug-party-why-starts")


def holds(game: Game, cards: tuple[Card, ...]) -> bool:
    """Where the referee cannot see the cards, it takes the player's word."""
    live = game.seat.live
    return None in live or all(live.count(card) >= cards.count(card) for card in cards)


def allow(game: Game, play: Play) -> Ruling | None:
    """The play made, whatever the rules say, as when the table overrules. None if there are no such cards."""
    if play is Act.PASS:
        return Ruling(play, Verdict.FAIR, Message("pug-party-why-pass"), pass_on(game))
    if play is Act.PICK_UP:
        # With real cards, whoever picks up at their blind cards has turned one that did not fit.
        turned = (None,) if game.seat.source is Source.BLIND and not game.seat.dealt_blind else ()
        why = Message("pug-party-why-pick-up", count=len(game.pile.cards) + len(turned))
        return Ruling(play, Verdict.FAIR, why, take_pile(game, turned), takes_pile=True)
    if isinstance(play, Act) or not holds(game, play):
        return None
    after, cleared = lay(game, play), game.pile.under(*play).clearing
    return Ruling(play, Verdict.FAIR, _why_fair(game, play, after, cleared), after, cleared=cleared)


def rule(game: Game, play: Play, must_play: bool = True) -> Ruling:
    if hidden := game.seat.dealt_blind:
        # Whether a named card is there must not show, or the blind cards could be found out by asking.
        if isinstance(play, tuple):
            return Ruling(play, Verdict.REFUSED, Message("pug-party-why-blind-named"), game, Reason.BLIND_DUE)
        if play is Act.BLIND:
            play = (hidden,)
    if objection := _against_act(game, play, must_play) if isinstance(play, Act) else _against_cards(game, play):
        reason, why = objection
        if isinstance(play, tuple) and game.seat.source is Source.BLIND and reason in (Reason.TOO_LOW, Reason.TOO_HIGH):
            why = Message("pug-party-why-blind-misfit", misfit=why)
            return Ruling(play, Verdict.REFUSED, why, take_pile(game, play), reason, takes_pile=True)
        return Ruling(play, Verdict.REFUSED, why, game, reason)
    allowed = allow(game, play)
    assert allowed, "a play that meets no objection can be made"
    return allowed
