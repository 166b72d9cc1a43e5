"""The rules of Counting, and what a screen is told of them."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from counting import GAME, HouseRules
from referee.core import umpire
from referee.core.actions import Action
from referee.core.events import Heard
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.umpire import Cue, Umpire
from referee.core.views import TURNS_SHOWN, MatchView, PlayerView, TurnView


class Say(Action):
    plays_on = True
    type: Literal["say"] = "say"
    number: int


@dataclass(frozen=True, kw_only=True)
class Opening(umpire.Opening):
    players: tuple[Player[HouseRules], ...]


@dataclass(frozen=True)
class Position:
    player: int = 0
    due: int = 1
    winner: int | None = None


@dataclass(frozen=True)
class Turn:
    number: int
    seat: int
    verdict: Literal["fair", "foul"]
    why: Message


@dataclass(frozen=True)
class State:
    position: Position
    turns: tuple[Turn, ...] = ()


class CountingUmpire(Umpire):
    game, actions, stored = GAME.name, (Say,), (Position, Turn)

    def start(self):
        return State(Position())

    def restore(self, position, turns):
        return State(position, turns)

    def step(self, state, entry, now):
        match entry:
            case Say(number=number) if state.position.winner is None:
                return self._rule(state, number)
            case Heard(call=str(call)) if call.isdecimal() and (entry.sure or int(call) == state.position.due):
                return self.step(state, Say(number=int(call)), now)
        return state

    def _rule(self, state, number):
        seat, due = state.position.player, state.position.due
        following = (seat + 1) % len(self.names)
        if number != due:
            verdict, position = "foul", Position(following)
        else:
            won = due == self.opening.players[seat].rules.target
            verdict, position = "fair", Position(following, due + 1, seat if won else None)
        turn = Turn(len(state.turns) + 1, seat, verdict, Message("counting-why", due=due))
        return State(position, (*state.turns, turn))

    def winners(self, state):
        return [] if state.position.winner is None else [state.position.winner]

    def cues(self, before, after):
        turn = after.turns[-1]
        return [Cue("fair") if turn.verdict == "fair" else Cue("foul", Message("counting-again"), turn.why)]

    def turn_view(self, turn):
        return TurnView(turn=turn.number, player=self.names[turn.seat], verdict=turn.verdict, why=turn.why)

    def view(self, state):
        player, winner = state.position.player, state.position.winner
        turns = [self.turn_view(turn) for turn in state.turns[-TURNS_SHOWN:]]
        over = winner is not None
        return MatchView(
            game=self.game,
            mode=self.opening.mode,
            phase="over" if over else "listening",
            can=() if over else ("say",),
            prompt=Message("counting-wins" if over else "counting-turn", player=self.names[winner if over else player]),
            players=[PlayerView(name=name) for name in self.names],
            player=player,
            turns=turns,
            last=turns[-1] if turns else None,
        )


def umpire_for(setup):
    players = GAME.seat(setup.players, setup.rules)
    return CountingUmpire(Opening(players=players, mode=setup.mode, keep_sound=setup.keep_sound))


def stored_umpire(opening):
    return CountingUmpire(TypeAdapter(Opening).validate_python(opening))
