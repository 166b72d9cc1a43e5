"""Judges a whole game from the list of its turns, and from a recording or from what the list says was said.

Each turn is ruled as a live table would rule it. What is particular here is that the list has the last word on how
play went on.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from referee.core.events import Kind
from referee.core.messages import Message, Value
from referee.core.players import languages_from
from referee.core.window import Window
from referee.games.parrattle.rules.cards import COLOUR_CARD, Colour, parra
from referee.games.parrattle.rules.game import Game, accept, due, lay, pass_turn, swap, take_piles
from referee.games.parrattle.rules.race import Players, longest_limit, lost_by
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.soundtrack import Soundtrack
from referee.games.parrattle.turn_list import ListedTurn
from referee.games.parrattle.turns import Known, OpenTurn, Turn
from referee.games.parrattle.typed import typed_sounds
from referee.hearing.seats import Seats, Voice


def _goes_on(turn: Turn[Game], following: ListedTurn | None, current_round: str | None) -> bool:
    """Whether the round went on after a turn: as the list says, or else as the verdict does."""
    if following and following.round and current_round:
        return following.round == current_round
    if following and following.seat is not None and not turn.race:
        if following.seat == turn.seat:
            return False
        if following.seat == pass_turn(turn.game).player:
            return True
    return not turn.race and not turn.takers


def _from_words(turn: OpenTurn[Game], entry: ListedTurn) -> Turn[Game]:
    """The call comes `after` so many seconds, and any filler or stutter before that."""
    typed = partial(typed_sounds, entry.said, languages=languages_from(turn.players, turn.seat))
    call = next((sound.start for sound in typed(0.0) if sound.call), 0.0)
    return replace(turn, window=Window(0.0, reaction=-math.inf)).play_through(typed(entry.after - call), math.inf)


def _from_sound(
    turn: OpenTurn[Game], entry: ListedTurn, following: ListedTurn | None, track: Soundtrack, seats: Seats
) -> Turn[Game]:
    assert entry.time is not None
    if entry.time > track.end:
        raise entry.row.refusal("parrattle-error-after-the-end", time=entry.time)
    end = min(track.end, following.time if following and following.time is not None else math.inf)
    ruled = track.play(replace(turn, window=Window(entry.time)), end, seats)
    if ruled.race and track.race and not (entry.slowest or track.dead):
        shouts = tuple(track.race(entry.time, longest_limit(turn.players), end))
        return track.vouched(ruled.timed(entry.time, shouts, turn.players, end), end) if shouts else ruled
    return ruled


@dataclass
class Judgement:
    players: Players
    seats: Seats
    turns: list[Turn[Game]] = field(default_factory=list)
    winner: int | None = None
    warnings: list[Message] = field(default_factory=list)

    def warn(self, entry: ListedTurn, id: str, **values: Value) -> None:
        self.warnings.append(entry.row.refusal(id, **values).message)

    def rule(self, game: Game, entry: ListedTurn, following: ListedTurn | None, track: Soundtrack | None) -> Turn[Game]:
        cards = Known(entry.card, due(game, self.players[0].rules.identical_animals))
        opened = OpenTurn(len(self.turns) + 1, game.player, self.players, cards, game, None)
        turn = _from_sound(opened, entry, following, track, self.seats) if track else _from_words(opened, entry)
        if entry.slowest and turn.race:
            turn = replace(turn, ruling=replace(lost_by(entry.slowest, self.players), heard=turn.ruling.heard))
        elif entry.slowest:
            self.warn(entry, "parrattle-error-no-race")
        self.turns.append(turn)
        return turn

    def after(self, turn: Turn[Game], following: ListedTurn | None, current_round: str | None) -> Game:
        game = turn.game
        if _goes_on(turn, following, current_round):
            game = accept(game, turn.due, turn.ruling.heard)
            return self._swapped(game, turn, following) if game.swap_in and following else game
        named = following.seat if following else None
        if turn.race and not turn.takers:
            # Nobody knows who took the piles, so they leave the count and nobody wins by this card.
            game = replace(game, hands=tuple(hand or (COLOUR_CARD,) for hand in game.hands), laid=())
            return take_piles(game, [pass_turn(game).player if named is None else named])
        if named is not None and named not in turn.takers:
            return take_piles(game, [named])
        return take_piles(game, turn.takers or [turn.seat])

    def _swapped(self, game: Game, turn: Turn[Game], following: ListedTurn) -> Game:
        if following.forbidden:
            called = frozenset(map(parra, following.forbidden - game.forbidden)) & game.previous
            return pass_turn(replace(game, swap_in=None, previous=called or game.previous))
        for sound in turn.window.sounds if turn.window else ():
            if sound.kind is Kind.SWAP and sound.swap_out in game.forbidden and len(game.previous) == 1:
                return swap(game, Colour(sound.swap_out))
        if turn.ruling.verdict is Verdict.FAIR:
            raise following.row.refusal("parrattle-error-swap-untold")
        self.warn(following, "parrattle-error-swap-assumed")
        return pass_turn(replace(game, swap_in=None))


def judge(entries: Sequence[ListedTurn], players: Players, track: Soundtrack | None = None) -> Judgement:
    result, cards_each = Judgement(players, Seats([Voice() for _ in players])), players[0].rules.cards_each
    # The hands only count cards: what each turns out to be is in the list.
    hands = ((COLOUR_CARD,) * (cards_each or 2),) * len(players)
    game = Game(hands, frozenset())
    current_round = None
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        seat = game.player if entry.seat is None else entry.seat
        current_round = entry.round or (current_round if game.laid else None)
        forbidden = entry.forbidden or game.forbidden
        game = replace(game, player=seat, starter=game.starter if game.laid else seat, forbidden=forbidden)
        if not cards_each:
            # Uncounted, the hands never run out, and only the card on top of the other pile matters.
            game = replace(game, hands=hands, laid=game.laid[-1:])
        game = result.after(result.rule(lay(game, entry.card), entry, following, track), following, current_round)
        if game.winner is not None:
            result.winner = game.winner
            if following:
                result.warn(following, "parrattle-error-after-the-win", player=players[game.winner].name)
            break
    return result
