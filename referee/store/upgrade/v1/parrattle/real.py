"""A game with real cards."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from referee.store.upgrade.v1.log import Action, Entry, Event, Heard, Json, listed
from referee.store.upgrade.v1.parrattle import hidden
from referee.store.upgrade.v1.parrattle.calls import (
    COLOURS,
    PARRA,
    Due,
    Pawns,
    quoted,
    why,
    word,
)
from referee.store.upgrade.v1.parrattle.count import Count
from referee.store.upgrade.v1.parrattle.table import ParrattleReader, Turn, clockwise, is_shout, lost_by
from referee.store.upgrade.v1.parrattle.turn import (
    CARD_SETTLES,
    LONGEST_PAUSE,
    PAWN_GRACE,
    Ruling,
    Window,
    is_knock,
    is_one_voice,
    rule_turn,
)

_LAYING = 2.0
_AFTERTHOUGHT = 0.6


@dataclass(frozen=True)
class Position:
    known: hidden.Knowledge
    seats: int
    player: int
    starter: int
    round: int = 1

    @property
    def forbidden(self) -> Pawns:
        return self.known.forbidden

    def knowing(self, known: hidden.Knowledge) -> "Position":
        return replace(self, known=known)

    def next_round(self, takers: Collection[int]) -> "Position":
        first = clockwise(takers, self.starter)[0]
        return Position(hidden.new_round(self.known), self.seats, first, first, self.round + 1)


@dataclass(frozen=True)
class Real:
    position: Position
    turns: tuple[Turn, ...] = ()
    window: Window | None = None
    cards: tuple[float, ...] = ()
    fresh: bool = False
    waiting: bool = False
    winner: int | None = None
    sure_card: bool = False
    count: Count = field(default_factory=Count)

    @property
    def forbidden(self) -> Pawns:
        return self.position.forbidden

    @property
    def swapping(self) -> bool:
        return self.fresh and self.turns[-1].ruling.heard in PARRA

    @property
    def guessed(self) -> bool:
        return not self.cards or self.swapping

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        if self.window:
            return "listening"
        racing = self.turns and self.turns[-1].race and (self.turns[-1].ruling.verdict == "unsure")
        return "race" if racing else "between"


def idle(state: Real, now: float) -> Real:
    return replace(state, window=Window(now, math.inf, reaction=0.0), cards=(), fresh=False)


def blurred(state: Real) -> Real:
    return replace(state, position=state.position.knowing(hidden.blur(state.position.known)))


def advance(position: Position) -> Position:
    return replace(position, player=(position.player + 1) % position.seats)


def _learn(turn: Turn) -> hidden.Knowledge:
    known, call = (turn.position.known, turn.ruling.heard)
    sounds = turn.window.sounds if turn.window else ()
    sure = turn.call is not None and is_one_voice(turn.call)
    if call and (turn.by_table or (call in turn.due.calls and (sure or call in PARRA))):
        known = hidden.after_call(known, call)
    if call in PARRA and (not sure) and (not turn.by_table):
        known = hidden.with_rival(known, turn.position.known)
    for sound in sounds:
        if sound.text in PARRA and sound.text != call:
            known = hidden.maybe_swapped(known, [PARRA[sound.text]])
        elif sound.stalled and call != "parrot":
            known = hidden.maybe_swapped(known)
    clear = sure and call in turn.due.calls and (call != "cluck") and (not turn.guessed)
    return known if clear else hidden.blur(known)


def reconsidered(state: Real, sound: Heard) -> Real:
    last = state.turns[-1]
    call = last.call
    if not call or not last.window or sound.kind != "call":
        return state
    if last.ruling.heard == "cluck" and sound.sure >= call.sure and (sound.start - call.start <= PAWN_GRACE):
        cards = () if last.guessed else (last.window.shown,)
        return Real(last.position, state.turns[:-1], replace(last.window, sounds=()), cards, count=state.count)
    if last.ruling.heard == "parrot" and sound.text in COLOURS and (sound.start - call.end <= LONGEST_PAUSE):
        known = hidden.maybe_swapped(state.position.known, [sound.text])
        return replace(state, position=state.position.knowing(known))
    return state


def conclude(state: Real, turn: Turn, now: float) -> Real:
    position, turns = (turn.position, (*state.turns[: turn.number - 1], turn))
    if turn.takers:
        return Real(position.next_round(turn.takers), turns)
    if turn.race and (not turn.by_table):
        return Real(position, turns)
    if turn.race:
        return idle(blurred(Real(position, turns)), now)
    after = Real(advance(position).knowing(_learn(turn)), turns)
    if turn.by_table or not turn.call:
        return idle(after, now)
    return replace(after, window=Window(turn.call.end, _LAYING, _AFTERTHOUGHT), fresh=True)


_CARD_ERROR = 0.1
_MISSED = Ruling("fair", why("missed"))
_RACE = Due(frozenset({"parrattle"}), "race", why("who-was-slowest"))


def _is_own_chime(window: Window, sound: Heard | Event) -> bool:
    if isinstance(sound, Event) or sound.kind != "cluck":
        return False
    return any(own.start <= sound.start < own.end for own in window.playback)


class RealReader(ParrattleReader[Real]):
    def __init__(self, setup: Json) -> None:
        super().__init__(setup)
        known = hidden.begin(frozenset(setup["forbidden"]), self.animals)
        self.state = Real(Position(known, len(self.players), setup["first"], setup["first"]))

    def game(self, position: Position) -> Json:
        strikes = sorted([sorted(pair), count] for pair, count in position.known.strikes.items())
        return vars(position) | {"known": {"strikes": strikes, "animals": self.animals}}

    def position(self, state: Real) -> Json:
        round_on = state.window is not None
        return {
            "game": self.game(state.position),
            "round_on": round_on,
            "waiting": state.waiting,
            "winner": state.winner,
        }

    def halt(self, state: Real, now: float) -> Real:
        if not state.window:
            return replace(state, fresh=False)
        return replace(idle(blurred(state), now), count=state.count.restarted(state.position.player, now))

    def undoable(self, before: Real, after: Real) -> bool:
        return after.turns is not before.turns

    def step(self, state: Real, entry: Entry, now: float) -> Real:
        is_card = isinstance(entry, Event) and entry.event == "CardSound"
        if (
            not isinstance(entry, Action)
            and (is_card or isinstance(entry, Heard))
            and state.window
            and (not _is_own_chime(state.window, entry))
        ):
            state = replace(state, count=state.count.after(entry))
        after = self._step(state, entry, now)
        if after is state:
            return state
        by_hand = isinstance(entry, Action) or (isinstance(entry, Heard) and not entry.error)
        told = by_hand and after.window is not state.window
        return replace(after, count=state.count.restarted(after.position.player, now) if told else state.count)

    def _step(self, state: Real, entry: Entry, now: float) -> Real:
        position = state.position
        match (state.phase, entry):
            case ["over", _]:
                return state
            case ["listening", Event(event="CardSound", time=time, sure=sure)]:
                return self._card(state, time, sure)
            case ["listening", Heard(kind="swap", text=str(out))] if state.swapping and out not in state.forbidden:
                return self._step(state, Action(type="swap", out=out, into=None), now)
            case ["listening", Heard() as sound] if state.window and _is_own_chime(state.window, sound):
                return state
            case ["listening", Heard() as sound]:
                return self._sound(state, sound, now)
            case ["listening", Event(event="HeardUpTo" | "Silence" | "Playback") as event]:
                return self._listen(state, event, now)
            case ["listening", Action(type="swap", out=out)] if out in COLOURS:
                known = hidden.after_swap(position.known, out)
                missed = bool(state.cards) and (not state.swapping)
                return idle(replace(state, position=(advance(position) if missed else position).knowing(known)), now)
            case ["listening", Action(type="next")]:
                return self.halt(replace(state, position=advance(position)), now)
            case ["listening", Action(type="end-round")]:
                return Real(position.next_round([position.player]), state.turns)
            case ["between", Action(type="start-round") | Action(type="next") | Action(type="go-on")]:
                return idle(replace(state, position=replace(position, starter=position.player)), now)
            case ["listening" | "race", Action(type="raced") as race]:
                return self._race(state, race, now)
            case [_, Action(type="decide", fair=fair, turn=number)]:
                return self._decide(state, fair, number or len(state.turns), now)
            case [_, Action(type="losers", seats=seats)] if self.seated(*seats):
                return self._losers(state, seats, now)
            case [_, Action(type="player", seat=seat)] if self.seated(seat):
                return self.halt(replace(state, position=replace(position, player=seat)), now)
            case [_, Action(type="pawns", colours=colours)] if len(set(colours).intersection(COLOURS)) == 2:
                known = hidden.begin(frozenset(colours), self.animals)
                return self.halt(replace(state, position=position.knowing(known)), now)
            case [_, Action(type="won", seat=seat)] if self.seated(seat):
                return Real(position, state.turns, winner=seat)
        return state

    def _turn(self, state: Real, ruling: Ruling, due: Due | None = None) -> Turn:
        position = state.position
        number = len(state.turns) + 1 - state.waiting
        due = due or hidden.due_unseen(position.known, ruling.heard)
        limit = self.rules[position.player].limit
        return Turn(number, position.player, None, due, state.window, limit, ruling, position, guessed=state.guessed)

    def _card(self, state: Real, time: float, sure: bool) -> Real:
        assert state.window
        if time <= state.window.shown:
            return state
        if state.cards and (not state.sure_card) and (time - state.cards[-1] <= CARD_SETTLES):
            return replace(state, sure_card=sure)
        if not all(map(is_knock, state.window.answers())):
            state = blurred(state)
        state = self._recounted(state, time)
        earlier = state.window.sounds if state.window and state.cards else ()
        return replace(
            state, window=Window(time, _CARD_ERROR, 0.0, earlier), cards=(*state.cards, time), sure_card=sure
        )

    def _sound(self, state: Real, sound: Heard, now: float) -> Real:
        if state.fresh and (not state.cards):
            last = state.turns[-1]
            if turn := last.taken_back(sound, self.rules[last.seat]):
                return conclude(state, turn, now)
            state = reconsidered(state, sound)
        if sound.kind == "swap":
            state = replace(state, position=state.position.knowing(hidden.maybe_swapped(state.position.known)))
        if not sound.error:
            return self._listen(state, sound, now)
        count = state.count
        if count.card and (sound.kind == "cluck" or count.seat(len(self.players)) != state.position.player):
            return self._card(state, sound.start, sure=False)
        assert state.window
        if sound.kind in ("call", "cluck") and sound.start > state.window.shown + state.window.reaction:
            if not count.call and (sound.kind == "cluck" or not state.cards):
                return blurred(state)
            state = self._recounted(state, sound.start - _CARD_ERROR)
        return self._listen(state, sound, now)

    def _recounted(self, state: Real, now: float) -> Real:
        seat, position = (state.count.seat(len(self.players)), state.position)
        if not state.count.took_it or seat == position.player:
            return state
        if seat == advance(position).player and (state.cards or state.waiting):
            return replace(conclude(state, self._turn(state, _MISSED), now), count=state.count)
        return blurred(replace(state, position=replace(position, player=seat)))

    def _listen(self, state: Real, event: Entry, now: float) -> Real:
        assert state.window
        window = state.window.with_event(event)
        if window is not state.window:
            state = replace(state, window=window)
        known = state.position.known if len(state.cards) == 1 else hidden.blur(state.position.known)
        calls = (sound.text if sound.kind == "call" else None for sound in window.answers())
        call = next(filter(None, calls), None)
        due = hidden.due_unseen(known, call)
        ruling = rule_turn(window, due, self.rules[state.position.player], now)
        if ruling is None:
            return state
        if ruling.heard == "parrattle":
            due, ruling = (_RACE, replace(ruling, verdict="unsure", why=why("who-was-slowest"), reason=None))
        elif ruling.heard is None and (state.guessed or not state.sure_card) and (ruling.reason != "stutter"):
            doubt = why("card-unheard", player=self.players[state.position.player])
            question = self._turn(state, Ruling("unsure", doubt), due)
            return replace(idle(state, now), turns=(*state.turns[: question.number - 1], question), waiting=True)
        elif ruling.verdict == "fair" and (heard := ruling.heard):
            ruling = replace(ruling, why=hidden.due_unseen(known, heard).why)
            if heard not in hidden.possible(known, likely=True):
                doubt = why("maybe-forbidden", call=quoted(heard), colour=word(PARRA.get(heard, heard)))
                ruling = replace(ruling, verdict="unsure", why=doubt)
        state = replace(state, position=state.position.knowing(known))
        return conclude(state, self._turn(state, ruling, due), now)

    def _race(self, state: Real, race: Action, now: float) -> Real:
        if len({sound.channel for sound in map(Heard.read, race.sounds) if is_shout(sound)}) < 2:
            return state
        if state.window:
            asked = self._turn(state, Ruling("unsure", why("who-was-slowest")), _RACE)
            turn = replace(asked, window=Window(race.shown))
        else:
            turn = state.turns[-1]
        decided = self.raced(turn, race)
        return conclude(state, decided or turn, now) if decided or state.window else state

    def _decide(self, state: Real, fair: bool, number: int, now: float) -> Real:
        if not 0 < number <= len(state.turns):
            return state
        turn = state.turns[number - 1]
        if turn.ruling.verdict == ("fair" if fair else "foul") or (turn.race and (not fair)):
            return state
        if fair and turn.ruling.verdict == "unsure" and (not turn.race):
            return replace(state, turns=(*state.turns[: number - 1], turn.decided(True), *state.turns[number:]))
        return conclude(state, turn.decided(fair), now)

    def _losers(self, state: Real, seats: tuple[int, ...], now: float) -> Real:
        ended = state.turns[-1] if state.turns and (not state.window) else None
        turn = ended or self._turn(state, Ruling("unsure", why("who-was-slowest")))
        if turn.race:
            ruling = lost_by(seats, self.players)
        else:
            told = why("table-pile", players=listed([self.players[seat] for seat in sorted(set(seats))]))
            ruling = Ruling("foul", told, losers=tuple(sorted(set(seats))))
        return conclude(state, replace(turn, ruling=ruling, by_table=True), now)
