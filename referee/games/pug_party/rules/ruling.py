"""Rules on one play, and says why. No explanation names a card that is still in a hand."""

from dataclasses import dataclass
from enum import StrEnum

from referee.games.pug_party.rules.cards import Act, Card, Play, in_words
from referee.games.pug_party.rules.game import Clearing, Game, Source, lay, pass_on, take_pile
from referee.games.pug_party.rules.pile import Direction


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
    why: str
    after: Game
    reason: Reason | None = None
    takes_pile: bool = False


_Objection = tuple[Reason, str]


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _against_act(game: Game, act: Act, must_play: bool) -> _Objection | None:
    seat = game.seat
    if act is Act.PASS:
        return None if game.may_pass else (Reason.NO_PASS, "only a player who has just burnt the pile may pass")
    if act is Act.BLIND:
        return Reason.BLIND_EARLY, "blind cards come after the hand and the face-up cards"
    if not game.pile.cards:
        return Reason.EMPTY_PILE, "there is no pile to pick up, and any card may be laid"
    if must_play and seat.source is Source.BLIND and None not in seat.blind:
        return Reason.BLIND_DUE, "a blind card must be tried first"
    if must_play and any(card and game.pile.fits(card) for card in seat.live):
        return Reason.MUST_PLAY, "a player who has a card that fits may not pick up"
    return None


def _against_cards(game: Game, cards: tuple[Card, ...]) -> _Objection | None:
    """All but whether they fit."""
    seat = game.seat
    if len(set(cards)) > 1:
        return Reason.MIXED, f"cards that are laid together must be of one kind, not {in_words(cards)}"
    if seat.source is not Source.HAND and len(cards) > 1:
        return Reason.ONE_AT_A_TIME, "cards on the table are laid one at a time"
    if len(cards) > len(seat.live):
        return Reason.TOO_MANY, f"that is {len(cards)} cards from a hand of {len(seat.live)}"
    if not holds(game, cards):
        place = "the hand does" if seat.source is Source.HAND else "the face-up cards do"
        return Reason.NOT_HELD, f"{place} not hold {in_words(cards)}"
    return None


def _misfit(game: Game, card: Card) -> _Objection | None:
    pile = game.pile
    if pile.fits(card):
        return None
    reason, side = (Reason.TOO_LOW, "low") if pile.direction is Direction.UP else (Reason.TOO_HIGH, "high")
    return reason, f"{in_words((card,))} is too {side}: the pile is going {pile.direction}, and takes {pile.need}"


def _why_fair(before: Game, cards: tuple[Card, ...], after: Game) -> str:
    again = ", and the same player goes again" * (after.player == before.player)
    if after.cleared is Clearing.BURN:
        return f"four {cards[-1].plural} on top burn the pile{again}"
    if after.cleared:
        return f"MegaPug clears the pile{again}"
    if cards[-1] is Card.POOP:
        return "Poop goes on anything, and the pile starts again from the bottom"
    if cards[-1] is Card.BREAKDANCER:
        turns = "a BreakDancer turns" if len(cards) == 1 else "each BreakDancer turns"
        return f"{turns} the direction, so the pile is going {after.pile.direction}"
    return f"that fits: the pile asked for {before.pile.need}" if before.pile.cards else "any card starts a pile"


def holds(game: Game, cards: tuple[Card, ...]) -> bool:
    """Where the referee cannot see the cards, it takes the player's word."""
    live = game.seat.live
    return None in live or all(live.count(card) >= cards.count(card) for card in cards)


def allow(game: Game, play: Play) -> Ruling | None:
    """The play made, whatever the rules say, as when the table overrules. None if there are no such cards."""
    if play is Act.PASS:
        return Ruling(play, Verdict.FAIR, "After a burn, its player may pass.", pass_on(game))
    if play is Act.PICK_UP:
        # With real cards, whoever picks up at their blind cards has turned one that did not fit.
        turned = (None,) if game.seat.source is Source.BLIND and None in game.seat.blind else ()
        cards = len(game.pile.cards) + len(turned)
        why = f"{cards} card goes" if cards == 1 else f"{cards} cards go"
        why += " into the hand, and the next player starts a new pile."
        return Ruling(play, Verdict.FAIR, why, take_pile(game, turned), takes_pile=True)
    if isinstance(play, Act) or not holds(game, play):
        return None
    after = lay(game, play)
    return Ruling(play, Verdict.FAIR, _sentence(_why_fair(game, play, after)), after)


def rule(game: Game, play: Play, must_play: bool = True) -> Ruling:
    seat, objection = game.seat, None
    blind = seat.source is Source.BLIND
    if blind and (hidden := seat.blind[0]):
        # Whether a named card is there must not show, or the blind cards could be found out by asking.
        if isinstance(play, tuple):
            objection = Reason.BLIND_DUE, "a blind card is turned over, not chosen: tap one"
        elif play is Act.BLIND:
            play = (hidden,)
    if isinstance(play, Act):
        objection = _against_act(game, play, must_play)
    elif not (objection := objection or _against_cards(game, play)):
        objection = _misfit(game, play[0])
        if objection and blind:
            why = f"{_sentence(objection[1])} It was blind, so it goes into the hand with the pile."
            return Ruling(play, Verdict.REFUSED, why, take_pile(game, play), objection[0], takes_pile=True)
    if objection:
        return Ruling(play, Verdict.REFUSED, _sentence(objection[1]), game, objection[0])
    allowed = allow(game, play)
    assert allowed, "a play that meets no objection can be made"
    return allowed
