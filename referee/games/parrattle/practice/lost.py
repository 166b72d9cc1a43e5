"""Makes a pack of the turns that a player lost in a past match."""

from contextlib import closing

from referee.core.errors import RefereeError
from referee.core.house import seat_of
from referee.games.parrattle import resume_match
from referee.games.parrattle.dealt import Dealt
from referee.games.parrattle.practice.packs import LONGEST_TITLE, Prompt
from referee.games.parrattle.practice.shelf import Shelf
from referee.store.matches import Matches


def pack_from_match(matches: Matches, id: str, player: str, shelf: Shelf) -> str:
    """The match's own sound is not copied, because it is kept only for days. Gives the new pack's id."""
    summary = matches.summary(id)
    with closing(resume_match(matches, id)) as match:
        state = match.state
    if not isinstance(state, Dealt):
        raise RefereeError("The referee did not see the cards of that match. Pick one that was dealt on the screen.")
    seat = seat_of(player, summary.players)
    lost = [turn.position for turn in state.turns if seat in turn.takers]
    if not lost:
        raise RefereeError(f"{summary.players[seat]} lost no turn in that match, so there is nothing to practise.")
    prompts = list(dict.fromkeys(map(Prompt.of, lost)))
    ending = f"'s lost turns, {summary.started[:10]}"
    return shelf.make(summary.players[seat][: LONGEST_TITLE - len(ending)] + ending, prompts)
