"""Ties the voices to the names.

The voices come round in their order, but that does not say which of them is whose. Only the table does: it names who
starts. One cluck that is missed before any voice is known would shift every name by a seat, for good. So the sounds
that followed the naming are kept, and are heard again once the voices are known, under each way of seating them.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from referee.core.events import Heard
from referee.games.parrattle.real.beam import stepped
from referee.games.parrattle.real.clues import Clue
from referee.games.parrattle.real.context import Context
from referee.games.parrattle.real.speakers import Speakers, Vector
from referee.games.parrattle.real.story import Story, Table

_CALLS, _MOST_SOUNDS = 3, 50
"""The clear calls that end the opening, and the most sounds that are kept of it."""
_CHECKS = (6, 9, 13, 20, 30, 45, 70)
"""Clear calls after the naming at which it is heard again."""
_MOST_EARLIER = 3.5
"""Nats that earlier namings can hold against a new one."""
_SHIFTS, _TIED = 0.3, 1.0
"""Nats by which another seating must be better to be taken up, and this one for its names to be trusted."""


@dataclass(frozen=True, eq=False)
class Anchor:
    stories: tuple[Story, ...]
    """As the table's word left them."""
    calls: int
    """How many clear calls had been heard by then."""
    earlier: Vector
    """Nats for each shift of the voices, from the namings before this one."""
    evidence: Vector
    """The same with this one, as far as it has been checked."""
    sounds: tuple[tuple[Heard, Context], ...] = ()
    heard_again: bool = False

    @classmethod
    def at(cls, stories: tuple[Story, ...], calls: int, before: "Anchor | None") -> "Anchor":
        nats = before.evidence if before else np.zeros(len(stories[0].speakers.words))
        earlier = np.maximum(nats - nats.max(), -_MOST_EARLIER)
        return cls(stories, calls, earlier, earlier)

    @property
    def trusted(self) -> bool:
        return bool(self.evidence[0] > self.evidence[1:].max() + _TIED)

    def after(self, sound: Heard, context: Context, stories: tuple[Story, ...]) -> "Anchor":
        """With one more sound, which finds that context and those stories."""
        if (calls := context.words.count - self.calls) >= _CALLS:
            return self
        if len(self.sounds) < _MOST_SOUNDS:
            return replace(self, sounds=(*self.sounds, (sound, context)))
        # Play has still to begin, so the opening begins from here.
        return self if calls else replace(self, stories=stories, sounds=((sound, context),))

    def checked(self, speakers: Speakers, table: Table, context: Context) -> tuple["Anchor", int]:
        """And by how many seats the voices must be shifted. Call it once for each clear call."""
        heard = context.words.count - self.calls
        if heard not in _CHECKS and not (self.calls and heard == _CALLS):
            return self, 0
        clues = [context.again(*heard) for heard in self.sounds]
        # Each of these sounds is most like itself, wherever it has been put.
        speakers = speakers.without(clues[0].sound.start, clues[-1].sound.start)
        nats = self.earlier + [self._fit(speakers.rotated(by), clues, table) for by in range(table.seats)]
        by = int(nats.argmax()) if nats.max() > nats[0] + _SHIFTS else 0
        return replace(self, earlier=np.roll(self.earlier, -by), evidence=np.roll(nats, -by), heard_again=True), by

    def _fit(self, speakers: Speakers, clues: list[Clue], table: Table) -> float:
        stories, nats = tuple(story._replace(speakers=speakers) for story in self.stories), 0.0
        for clue in clues:
            stories, scale = stepped(stories, clue.given(speakers), table)
            nats += math.log(scale)
        return nats + math.log(sum(story.standing(table, clues[-1].sound.start) for story in stories) + 1e-300)


def shifted(story: Story, by: int, seats: int) -> Story:
    """The same voices have laid the same cards, but each sits so many seats further on."""
    plays = (replace(one, seat=(one.seat + by) % seats, stacks=one.stacks.rotated(by)) for one in story.plays)
    return story._replace(
        seat=(story.seat + by) % seats,
        speakers=story.speakers.rotated(by),
        stacks=story.stacks.rotated(by),
        takers=tuple((seat + by) % seats for seat in story.takers),
        plays=tuple(plays),
        counted=story.counted / 2,
    )
