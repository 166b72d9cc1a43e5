"""Follows a game with real cards by ear, where any number may be talk and any play may go unheard.

Theory of operation: this is a beam search. Beside the state that is shown, a few rival states are kept, each with its
odds. A sound branches each of them: it was talk, or the play of the seat that is due, or the next seat's play after one
that went unheard. A branch is weighed by the words, by the voice and by the rules. Branches that leave the cards alike
are merged, and the likeliest is shown. So a later play can take back a number that was only talk, or bring in a play
that was passed over.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace

from referee.core.events import Heard, Kind
from referee.core.messages import Message
from referee.core.views import HeardView
from referee.games.pug_party import chances
from referee.games.pug_party.plays import hear, with_turn
from referee.games.pug_party.rules.cards import Play, spell
from referee.games.pug_party.rules.game import pass_on
from referee.games.pug_party.rules.ruling import rule
from referee.games.pug_party.state import Hypothesis, Opening, State

BEAM, LEAST_ODDS = 8, 0.003
"""The most states that are kept, and the odds against the likeliest under which one is dropped."""
LIKELY_PLAY = 0.25
"""Few plays have a greater chance than this."""
LOYALTY = 1.5
"""How many times likelier a rival must be before what was shown is taken back."""
OWN_VOICE = 0.8
"""How well a voice must fit its seat for a refusal. With less, the referee only asks."""
SAME_BREATH = 0.5
"""The weight of a card that is named again, as in "seven seven"."""
OTHERS_CORRECT, NO_CORRECTS = 0.3, 0.9
"""The share of corrections that another player makes, and of sure "no"s before a play that begin one."""


@dataclass(frozen=True)
class _Branch:
    state: State
    weight: float
    loyal: bool
    """It goes on from the state that was shown."""
    seat: int | None = None
    """Whose play the sound is."""

    @property
    def claim(self) -> float:
        return self.weight * (LOYALTY if self.loyal else 1)

    @property
    def outlook(self) -> Hashable:
        """All that bears on the plays to come. The cards that lie buried do not."""
        game, pile = self.state.game, self.state.game.pile
        top = pile.cards[-1:], pile.run, pile.mark, pile.direction, len(pile.cards)
        return game.player, game.seats, top, self.seat is None


class _Search:
    """The branches that one sound makes."""

    def __init__(self, opening: Opening, shown: State, sound: Heard) -> None:
        self._opening, self._sound, self._named = opening, sound, chances.readings(sound)
        self._voices = shown.confusion.fits(sound, len(opening.players))
        roots = [_Branch(replace(shown, rivals=()), 1.0, loyal=True)]
        roots += (
            _Branch(replace(rival.state, no=shown.no, ignored=shown.ignored), rival.odds, loyal=False)
            for rival in shown.rivals
        )
        self.branches = [replace(r, weight=r.weight * chances.as_talk(sound, self._voices, r.state)) for r in roots]
        for extend in (self._played, self._passed_over):
            for root in roots:
                if root.state.game.loser is None:
                    extend(root)

    def _worth_trying(self, weight: float) -> bool:
        """Whether a play that starts from that weight could stay in the beam."""
        return weight * LIKELY_PLAY >= LEAST_ODDS * max(branch.weight for branch in self.branches)

    def _played(self, root: _Branch) -> None:
        for play, chance in self._named.items():
            if self._worth_trying(root.weight * chance):
                self._add(root.state, play, root.weight * chance, root.loyal)

    def _passed_over(self, root: _Branch) -> None:
        state, game = root.state, root.state.game
        weight = root.weight * chances.time_for_another(state, self._sound)
        fit = self._voices[pass_on(game).player] * max(self._named.values())
        for play, chance in chances.unheard(game):
            if self._worth_trying(weight * chance * fit):
                ruling = replace(rule(game, play), why=Message("pug-party-why-unheard"))
                if ruling.after.loser is None:
                    self._played(_Branch(with_turn(state, None, ruling, (), unheard=True), weight * chance, root.loyal))

    def _add(self, state: State, play: Play, weight: float, loyal: bool) -> None:
        sound, voices, call = self._sound, self._voices, spell(play)
        sure = sound.sure and call == sound.call and (not sound.seats or voices[state.game.player] >= OWN_VOICE)
        after = hear(self._opening, state, replace(sound, kind=Kind.CALL, call=call, resembles=None, sure=sure), play)
        if after is state:
            self.branches.append(_Branch(state, weight * SAME_BREATH, loyal))
            return
        turn = after.turns[-1]
        chance, fit = chances.as_play(turn), voices[turn.seat]
        if turn.corrected and state.no and turn.sounds[0] == HeardView.of(state.no):
            fit += OTHERS_CORRECT * (1 - sound.stranger - fit)
            self._add(replace(state, no=None), play, weight * (1 - NO_CORRECTS), loyal)
        elif turn.number <= len(state.turns) and len(set(turn.play)) == 1 and turn.verdict is state.turns[-1].verdict:
            chance = SAME_BREATH
        self.branches.append(_Branch(after, weight * chance * fit, loyal, turn.seat))


def _merged(branches: list[_Branch]) -> list[_Branch]:
    """The one to show comes first."""
    groups: dict[Hashable, list[_Branch]] = defaultdict(list)
    for branch in branches:
        groups[branch.outlook].append(branch)
    merged = (
        replace(max(group, key=lambda branch: branch.claim), weight=sum(branch.weight for branch in group))
        for group in groups.values()
    )
    return sorted(merged, key=lambda branch: -branch.claim)[:BEAM]


def follow(opening: Opening, state: State, sound: Heard) -> State:
    if not chances.readings(sound):
        return state
    branches = _Search(opening, state, sound).branches
    best, *others = _merged(branches)
    rivals = (Hypothesis(other.state, other.weight / best.weight) for other in others)
    agreeing = sum(branch.weight for branch in branches if branch.seat == best.seat)
    return replace(
        best.state,
        rivals=tuple(rival for rival in rivals if rival.odds >= LEAST_ODDS),
        confusion=state.confusion if best.seat is None else state.confusion.after(sound, best.seat),
        ignored=sound if best.seat is None else None,
        certainty=agreeing / sum(branch.weight for branch in branches),
    )
