"""Keeps the likeliest stories of a game, sound by sound."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from referee.core.events import CardSound, Din, Event, Heard, Kind, Playback, Silence, Voiceprint
from referee.core.speakers import in_turn_of
from referee.games.parrattle.real.anchor import Anchor, shifted
from referee.games.parrattle.real.beam import stepped
from referee.games.parrattle.real.beat import Beat
from referee.games.parrattle.real.context import Context
from referee.games.parrattle.real.steps import timed_out
from referee.games.parrattle.real.story import Play, Story, Table
from referee.games.parrattle.rules.cards import CLUCK
from referee.games.parrattle.rules.race import Players

_WORTH_TELLING = 1e-3
"""The chance under which a story has no say in a verdict."""
_DROWNED_FOR = 4.0
"""Seconds for which a din, or a dead microphone, may have hidden a call."""
_DEAF = 0.3
"""The share of calls that are lost among digital zeros. A noise gate lets most through, and a dead microphone none."""
_SEAT_KNOWN = 0.7
"""The chance that a call is from the seat that the best story has due, for choosing its language."""
_SOUNDS = 40
"""More than a turn holds."""

Chances = list[tuple[float, Story]]
"""They add up to nearly one, and the likeliest comes first."""


@dataclass(frozen=True)
class Follower:
    players: Players
    stories: tuple[Story, ...]
    beat: Beat = field(default_factory=Beat)
    context: Context = field(default_factory=Context)
    anchor: Anchor | None = None
    drowned: float = 0.0
    drowned_until: float = 0.0
    sounds: tuple[Heard, ...] = ()
    """The latest."""

    @cached_property
    def table(self) -> Table:
        return Table(self.players, self.beat, self.drowned)

    @property
    def muddled(self) -> bool:
        """Whether the voices may well have the wrong names."""
        return self.anchor is not None and self.anchor.heard_again and not self.anchor.trusted

    def chances(self, now: float) -> Chances:
        """With a foul in each story whose call is overdue."""
        table, weights = self.table, []
        for story in self.stories:
            weight = story.standing(table, now)
            if late := timed_out(story, table, now, wait=0.0):
                weights.append((late.weight, late))
                weight -= late.weight
            weights.append((max(weight, 0.0), story))
        total = sum(weight for weight, _ in weights)
        chances = ((weight / total, story) for weight, story in weights if weight > _WORTH_TELLING * total)
        return sorted(chances, key=lambda each: -each[0])

    def after(self, event: Event) -> "Follower":
        """The very same object if the event tells nothing."""
        match event:
            case Heard() if event.kind is not Kind.COMMAND or not event.sure:
                return self._heard(event)
            case CardSound():
                return replace(self, context=replace(self.context, card=event))
            case Voiceprint():
                return replace(self, context=replace(self.context, voiceprint=event))
            case Playback():
                return replace(self, context=replace(self.context, playback=event))
            case Din() | Silence() if event.end + _DROWNED_FOR / 2 > self.drowned_until:
                lost = event.lost if isinstance(event, Din) else _DEAF
                return replace(self, drowned=lost, drowned_until=event.end + _DROWNED_FOR)
        return self

    def learnt(self, play: Play) -> "Follower":
        """From a play that has been told."""
        beat = self.beat.learnt(play.beat_from, play.card, play.time)
        context = self.context.with_card(play.card)
        return replace(self, beat=beat, context=context.with_cluck(play.time) if play.call == CLUCK else context)

    def restarted(self, stories: tuple[Story, ...], named: bool) -> "Follower":
        """With `named`, the table has said whose turn it is."""
        fresh = named or not self.anchor or not self.context.words.count
        anchor = Anchor.at(stories, self.context.words.count, self.anchor) if fresh else self.anchor
        return replace(self, stories=stories, anchor=anchor, sounds=())

    def _heard(self, sound: Heard) -> "Follower":
        assert self.anchor
        sound = in_turn_of(sound, self.stories[0].seat, [player.language for player in self.players], _SEAT_KNOWN)
        calm = replace(self, drowned=0.0) if sound.start > self.drowned_until else self
        clue = self.context.clue(sound).given(self.stories[0].speakers)
        stories, _ = stepped(self.stories, clue, calm.table)
        context, anchor = self.context.after(clue), self.anchor.after(sound, self.context, self.stories)
        if context.words is not self.context.words:
            anchor, by = anchor.checked(stories[0].speakers, calm.table, context)
            stories = tuple(shifted(story, by, len(self.players)) for story in stories) if by else stories
        sounds = (*self.sounds[1 - _SOUNDS :], sound)
        return replace(calm, stories=stories, context=context, anchor=anchor, sounds=sounds)
