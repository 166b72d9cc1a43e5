"""Judges a whole game from the list of its turns, and from a recording or from what the list says was said."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from referee.core.events import Heard, Kind, Silence
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import COLOUR_CARD, Colour, parra
from referee.games.parrattle.rules.game import Game, accept, due, lay, pass_turn, swap, take_piles
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.race import lost_by, open_race, rule_race
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.turn import rule_turn
from referee.games.parrattle.turn_list import ListedTurn
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.typed import typed_sounds

_LONGEST_SOUND = 10.0
"""Seconds before a card in which a sound may begin that still reaches into its turn."""


@dataclass(frozen=True)
class Soundtrack:
    """What was heard in a recording."""

    sounds: Sequence[Heard]
    """In the order of their starts."""
    end: float
    dead: bool = False
    """It is digital zeros throughout. Zeros between its sounds are only a noise gate."""
    race: Callable[[float, float, float], Sequence[Heard]] | None = None
    """Where channel n is seat n's microphone: hears a race closely, given its card's moment, its limit and its end."""
    unheard: Sequence[Silence] = ()
    """Where the file has lost its sound."""

    def unless_lost(self, ruling: Ruling, start: float, end: float) -> Ruling:
        """No foul rests on a stretch in which the call, or a part of it, may have been lost."""
        if ruling.verdict is Verdict.FOUL and any(hole.start < end and start < hole.end for hole in self.unheard):
            return Ruling(Verdict.UNSURE, str(Message("files-turn-unheard")))
        return ruling


@dataclass
class Judgement:
    turns: list[Turn[Game]] = field(default_factory=list)
    winner: int | None = None
    warnings: list[str] = field(default_factory=list)


def _window(entry: ListedTurn, following: ListedTurn | None, track: Soundtrack | None) -> tuple[Window, float]:
    """A turn's sound, and the moment at which it ends."""
    if track is None or entry.time is None:
        sounds = typed_sounds(entry.said, 0.0)
        call = next((sound.start for sound in sounds if sound.kind in (Kind.CALL, Kind.CLUCK)), 0.0)
        return Window(0.0, reaction=-math.inf, sounds=tuple(typed_sounds(entry.said, entry.after - call))), math.inf
    if entry.time > track.end:
        raise entry.row.refusal(f"the card is shown at {entry.time:g} s, after the recording ends. Check the time.")
    end = min(track.end, following.time if following and following.time is not None else math.inf)
    first, last = (
        bisect_left(track.sounds, at, key=lambda sound: sound.start) for at in (entry.time - _LONGEST_SOUND, end)
    )
    return Window(entry.time, sounds=tuple(sound for sound in track.sounds[first:last] if sound.end > entry.time)), end


def _goes_on(turn: Turn[Game], following: ListedTurn | None, current_round: str | None) -> bool:
    """Whether the round went on after a turn: as the list says, or else as the verdict does."""
    if following and following.round and current_round:
        return following.round == current_round
    if following and following.seat is not None and not turn.race:
        if following.seat == turn.seat:
            return False
        if following.seat == pass_turn(turn.position).player:
            return True
    return not turn.race and not turn.takers


class _Judge:
    def __init__(self, players: Sequence[str], rules: Sequence[HouseRules], track: Soundtrack | None) -> None:
        self.players, self.rules, self.track = players, rules, track
        self.result = Judgement()

    def rule(self, entry: ListedTurn, seat: int, right: Due, window: Window, end: float) -> Ruling:
        hear_race = self.track.race if self.track else None
        if right.rule is Rule.RACE and entry.slowest:
            return replace(lost_by(entry.slowest, self.players), heard=open_race(window).heard)
        if entry.slowest:
            self.warn(entry, "it names the slowest, but these cards make no race")
        if self.track and self.track.dead:
            return Ruling(Verdict.UNSURE, "The recording has no sound, so I cannot tell.")
        if right.rule is Rule.RACE:
            shouts = hear_race and hear_race(window.shown, max(rules.limit for rules in self.rules), end)
            if not shouts:
                return open_race(window)
            return rule_race(replace(window, sounds=tuple(shouts)), self.players, self.rules, end)
        if hear_race:
            window = replace(window, sounds=tuple(sound for sound in window.sounds if sound.channel == seat))
        ruling = rule_turn(window, right, self.rules[seat], end, closed=True)
        assert ruling
        return ruling

    def warn(self, entry: ListedTurn, cause: str) -> None:
        self.result.warnings.append(str(entry.row.refusal(f"{cause}.")))

    def after(self, turn: Turn[Game], following: ListedTurn | None, current_round: str | None) -> Game:
        game = turn.position
        if _goes_on(turn, following, current_round):
            game = accept(game, turn.due, turn.ruling.heard)
            return self.swapped(game, turn, following) if game.swap_in and following else game
        if turn.race and not turn.takers:
            # Nobody knows who took the piles, so they leave the count and nobody wins by this card.
            game = replace(game, hands=tuple(hand or (COLOUR_CARD,) for hand in game.hands), laid=())
            return take_piles(
                game, [pass_turn(game).player if not following or following.seat is None else following.seat]
            )
        if following and following.seat is not None and following.seat not in turn.takers:
            return take_piles(game, [following.seat])
        return take_piles(game, turn.takers or [turn.seat])

    def swapped(self, game: Game, turn: Turn[Game], following: ListedTurn) -> Game:
        if following.forbidden:
            called = frozenset(map(parra, following.forbidden - game.forbidden)) & game.previous
            return pass_turn(replace(game, swap_in=None, previous=called or game.previous))
        sounds = turn.window.sounds if turn.window else ()
        for out in (sound.text for sound in sounds if sound.kind is Kind.SWAP and sound.text in game.forbidden):
            if len(game.previous) == 1:
                return swap(game, Colour(out or ""))
        cause = "a pawn was swapped before this card, but the forbidden colours are not given"
        if turn.ruling.verdict is Verdict.FAIR:
            raise following.row.refusal(f'{cause}. Add them, like "red+green".')
        self.warn(following, f"{cause}, so they are taken to be the same")
        return pass_turn(replace(game, swap_in=None))


def judge(
    entries: Sequence[ListedTurn], players: Sequence[str], rules: Sequence[HouseRules], track: Soundtrack | None = None
) -> Judgement:
    court = _Judge(players, rules, track)
    result, house = court.result, rules[0]
    # The hands only count cards: what each turns out to be is in the list. Uncounted, they never run out.
    hands = ((COLOUR_CARD,) * (house.cards_each or 2),) * len(players)
    game = Game(hands, frozenset())
    current_round = None
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        seat = game.player if entry.seat is None else entry.seat
        current_round = entry.round or (current_round if game.laid else None)
        game = replace(game, player=seat, starter=game.starter if game.laid else seat)
        game = replace(
            game, hands=game.hands if house.cards_each else hands, forbidden=entry.forbidden or game.forbidden
        )
        game = lay(game, entry.card)
        right = due(game, house.identical_animals)
        window, end = _window(entry, following, track)
        ruling = court.rule(entry, seat, right, window, end)
        if track and not (right.rule is Rule.RACE and entry.slowest):
            ruling = track.unless_lost(ruling, window.shown, min(end, window.shown + rules[seat].limit))
        turn = Turn(len(result.turns) + 1, seat, entry.card, right, window, rules[seat].limit, ruling, game)
        result.turns.append(turn)
        game = court.after(turn, following, current_round)
        if game.winner is not None:
            result.winner = game.winner
            if following:
                court.warn(following, f"{players[game.winner]} has won, so the turns from here on are not judged")
            break
    return result
