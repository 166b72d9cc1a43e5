"""What the spoken commands of a game with real cards do. Their spellings are in the words file."""

from referee.core.actions import COMMANDS, Action, SetPlayer
from referee.games.pug_party.actions import Count, Out, Takes
from referee.games.pug_party.rules.game import Source


def action_for(command: str | None) -> Action | None:
    match (command or "").split():
        case ["turn", seat]:
            return SetPlayer(seat=int(seat))
        case ["takes", seat]:
            return Takes(seat=int(seat))
        case ["out", seat]:
            return Out(seat=int(seat))
        case ["deck", cards]:
            return Count(cards=int(cards))
        case [source, cards, seat] if source in list(Source):
            return Count(cards=int(cards), seat=int(seat), source=Source(source))
    return COMMANDS.get(command)
