"""Makes a pack of the turns that a player lost in a past match."""

from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.core.players import seat_of
from referee.games.parrattle import GAME
from referee.games.parrattle.dealt import Dealt
from referee.games.parrattle.practice.packs import LONGEST_TITLE, Pack, Prompt
from referee.games.parrattle.practice.shelf import Shelf
from referee.match.match import read_match
from referee.store.matches import Matches

_JUDGING = "identical-animals", "limit", "stutters", "fillers", "strict"
"""The house rules that decide whether a call is fair."""


def pack_from_match(matches: Matches, id: str, player: str, shelf: Shelf) -> str:
    """The match's own sound is not copied, because it is kept only for days. Gives the new pack's id."""
    summary = matches.summary(id)
    if summary.game != GAME.name:
        raise RefereeError(summary.problem or Message("practice-lost-other-game", id=id))
    match = read_match(matches, id, {GAME.name: GAME})
    state = match.state
    if not isinstance(state, Dealt):
        raise RefereeError("practice-lost-unseen")
    seat = seat_of(player, summary.players)
    name, date = summary.players[seat], summary.started[:10]
    if not (lost := [Prompt.of(turn.game) for turn in state.turns if seat in turn.takers]):
        raise RefereeError("practice-lost-none", player=name)
    # A long name is cut, so that the date stays. Once it is stored, the title is the user's own text.
    room = LONGEST_TITLE - len(str(Message("practice-lost-title", player="", date=date)))
    title = str(Message("practice-lost-title", player=name[:room], date=date))
    played = vars(match.umpire.opening.players[seat].rules)
    rules = tuple(f"{rule}={played[rule.replace('-', '_')]}".lower() for rule in _JUDGING)
    return shelf.make(Pack(title, tuple(dict.fromkeys(lost)), {}, name, rules))
