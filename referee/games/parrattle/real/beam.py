"""One step of the search: the likeliest stories after a sound, from the likeliest before it."""

from collections.abc import Iterable, Sequence

from referee.games.parrattle.real.clues import Clue
from referee.games.parrattle.real.steps import steps, timed_out
from referee.games.parrattle.real.story import Story, Table

_STEPS, _BEAM, _LEAST = 16, 20, 3e-4
"""Steps that are taken for a sound, stories that are kept, and the least share of the best one's weight."""


def stepped(stories: Sequence[Story], clue: Clue, table: Table) -> tuple[tuple[Story, ...], float]:
    """The best comes first. All weights are divided by the second value, so that they stay within range."""
    if clue.idle:
        return tuple(stories), 1.0
    start, strays, others = clue.sound.start, [], []
    for story in stories:
        own = steps(timed_out(story, table, start) or story, clue, table)
        if clue.stray:
            strays.append(next(own))
        others += [step for step in own if step[0] > 0]
    others.sort(key=lambda step: -step[0])
    merged = _merged(
        story for _, make in (*strays, *others[: _STEPS // 2 if clue.click else _STEPS]) for story in make()
    )
    ranked = sorted(((story.standing(table, start), story) for story in merged), key=lambda each: -each[0])
    if not ranked or not (best := ranked[0][0]):
        return tuple(stories), 1.0
    kept = (story for standing, story in ranked[:_BEAM] if standing > _LEAST * best)
    # Rescaling copies every story, so it waits until it is needed.
    return (
        (tuple(kept), 1.0) if 0.1 < best < 10 else (tuple(one._replace(weight=one.weight / best) for one in kept), best)
    )


def _merged(stories: Iterable[Story]) -> list[Story]:
    alike: dict[object, list[Story]] = {}
    for story in stories:
        alike.setdefault(story.key, []).append(story)
    return [group[0] if len(group) == 1 else _as_one(group) for group in alike.values()]


def _as_one(group: list[Story]) -> Story:
    best, total = max(group, key=lambda story: story.weight), sum(story.weight for story in group)
    if not total:
        return best
    pawns = sum((story.weight / total * story.pawns for story in group), 0 * best.pawns)
    counted = sum(story.weight / total * story.counted for story in group if story.stacks == best.stacks)
    return best._replace(weight=total, pawns=pawns, counted=counted)
