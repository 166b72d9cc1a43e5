"""The step that each event or action makes, and what version 2 stores of it."""

import random
from dataclasses import asdict, dataclass, replace

from referee.store.upgrade.v1.log import Action, Entry, Event, Heard, Json, Reader, player
from referee.store.upgrade.v1.pug_party.rules import (
    CARDS,
    Game,
    Play,
    Ruling,
    Seat,
    allow,
    because,
    choose,
    in_words,
    parse,
    recount,
    rule,
)


@dataclass(frozen=True)
class _Turn:
    number: int
    before: Game
    ruling: Ruling
    sounds: tuple[Heard, ...] = ()
    by_computer: bool = False
    by_table: bool = False
    corrected: bool = False


@dataclass(frozen=True)
class _State:
    game: Game
    computers: frozenset[int]
    turns: tuple[_Turn, ...] = ()
    spoken: Heard | None = None
    no: Heard | None = None
    since: float | None = None

    @property
    def computers_turn(self) -> bool:
        return self.game.player in self.computers and not self.game.over

    @property
    def as_ruled(self) -> Game | None:
        return self.turns[-1].ruling.after if self.turns and self.turns[-1].ruling.after != self.game else None

    @property
    def correctable(self) -> _Turn | None:
        turn = next((turn for turn in reversed(self.turns) if not turn.by_computer), None)
        return None if not turn or turn.before.seat.dealt_blind or self.as_ruled else turn

    def after(self, turn: _Turn) -> "_State":
        spoken = turn.sounds[-1] if turn.sounds and not turn.by_table else None
        return _State(turn.ruling.after, self.computers, (*self.turns[: turn.number - 1], turn), spoken)


def _decide(state: _State, fair: bool, number: int) -> _State:
    if not 0 < number <= len(state.turns):
        return state
    turn = state.turns[number - 1]
    old = turn.ruling
    if turn.by_computer or old.verdict == ("fair" if fair else "refused"):
        return state
    if not fair:
        ruling = Ruling(old.play, "refused", because("table-refuses"), turn.before, "table")
    elif old.reason != "blind-due" and (allowed := allow(turn.before, old.play)):
        ruling = replace(allowed, why=because("table-allows"))
    else:
        return state
    return state.after(replace(turn, ruling=ruling, by_table=True))


class PugParty(Reader[_State]):
    def __init__(self, old: Json) -> None:
        self._must_play, self._real, self._seed = old["must_play"], old["mode"] == "real", old["whims"]
        players = [
            player(name, {"must_play": must}) for name, must in zip(old["players"], self._must_play, strict=True)
        ]
        same = {name: old[name] for name in ("mode", "keep_sound", "people", "first", "deck")}
        self.setup = {"players": players, **same, "seed": self._seed}
        deck, count = tuple(old["deck"]), len(players)
        rows = [deck[start : start + 3] for start in range(0, 9 * count, 3)]
        game = Game(tuple(Seat(*rows[index::count]) for index in range(count)), deck[9 * count :], old["first"])
        self.state = _State(game, frozenset(range(old["people"], count)))

    def step(self, state: _State, entry: Entry, now: float) -> _State:
        game, real = state.game, self._real
        match entry:
            case Heard(kind="call", text=str(text)) if play := parse(text):
                return self._hear(state, entry, play)
            case Heard(kind="command", text="no"):
                return replace(state, no=entry, since=None)
            case Action(type="move", seat=seat, play=text) if seat in (None, game.player) and not state.computers_turn:
                return self._play(state, play) if (play := parse(text)) and not (real and play == "blind") else state
            case Action(type="next") if not state.computers_turn and game.seat.dealt_blind:
                return self._play(state, "blind")
            case Action(type="correct", play=text) if (play := parse(text)) and play != "blind" and state.correctable:
                return self._correct(state, state.correctable, play)
            case Action(type="decide", fair=fair, turn=number):
                return _decide(state, fair, number or len(state.turns))
            case Event(event="HeardUpTo", time=time) if state.computers_turn and state.since is None:
                return replace(state, since=time)
            case Event(event="HeardUpTo", time=time) if state.computers_turn and time >= (state.since or 0) + 1.6:
                return self._play(state, choose(game, random.Random(f"{self._seed}/{len(state.turns)}")))
            case Event(event="Playback", start=start, end=end) if state.computers_turn:
                return replace(state, since=max(end - 0.8, state.since or start))
            case Action(type="player", seat=seat) if real and seat < len(game.seats):
                if seat not in (game.player, *game.out):
                    return replace(state, game=replace(game, player=seat, may_pass=False))
            case Action(type="recount", deck=deck, seats=counts) if real and len(counts) == len(game.seats):
                if all(max(seat[1:]) <= 3 for seat in counts) and any(map(any, counts)):
                    return replace(state, game=recount(game, deck, counts))
            case Action(type="computer", seat=seat, on=on) if not real and seat < self.setup["people"]:
                if on != (seat in state.computers):
                    return replace(state, computers=state.computers ^ {seat}, since=None)
        return state

    def halt(self, state: _State, now: float) -> _State:
        return _State(state.game, state.computers, state.turns)

    def undoable(self, before: _State, after: _State) -> bool:
        turn = after.turns[-1] if after.turns is not before.turns else None
        return turn is not None and not turn.by_computer and before.spoken not in turn.sounds

    def winners(self, state: _State) -> list[int]:
        return [state.game.out[0]] if state.game.over else []

    def position(self, state: _State) -> Json:
        as_ruled = state.as_ruled and asdict(state.as_ruled)
        return {"game": asdict(state.game), "computers": sorted(state.computers), "as_ruled": as_ruled}

    def turn(self, turn: _Turn) -> Json:
        ruling, after = turn.ruling, turn.ruling.after
        return {
            **{name: getattr(turn, name) for name in ("number", "by_computer", "by_table", "corrected")},
            **{name: getattr(ruling, name) for name in ("play", "verdict", "reason", "why", "takes_pile", "cleared")},
            "before": asdict(turn.before),
            "expected": [*filter(turn.before.pile.fits, CARDS)],
            "went_out": turn.before.player in after.out,
            "next": None if after.over else after.player,
            "pile": len(after.pile.cards),
            "direction": after.pile.direction,
            "sounds": [
                {
                    "kind": one.kind,
                    "text": one.text,
                    "start": round(one.start, 3),
                    "end": round(one.end, 3),
                    "sure": one.sure,
                }
                for one in turn.sounds
            ],
        }

    def _ruled(self, game: Game, play: Play, sounds: tuple[Heard, ...]) -> Ruling:
        ruling = rule(game, play, self._must_play[game.player])
        if ruling.verdict == "refused" and not all(sound.sure for sound in sounds):
            why = because("unsure", play=in_words(play), names_cards=isinstance(play, tuple))
            return Ruling(play, "unsure", why, game)
        return ruling

    def _play(self, state: _State, play: Play, *sounds: Heard) -> _State:
        if state.game.over:
            return state
        ruling = self._ruled(state.game, play, sounds)
        return state.after(_Turn(len(state.turns) + 1, state.game, ruling, sounds, state.computers_turn))

    def _correct(self, state: _State, old: _Turn, play: Play, *sounds: Heard) -> _State:
        return state.after(_Turn(old.number, old.before, self._ruled(old.before, play, sounds), sounds, corrected=True))

    def _meant_as_correction(self, old: _Turn, play: Play) -> bool:
        if play == "pick up":
            return not all(sound.sure for sound in old.sounds)
        return self._real or (bool(old.sounds) and (isinstance(play, str) or old.before.seat.holds(play)))

    def _hear(self, state: _State, sound: Heard, play: Play) -> _State:
        no, old = state.no, state.correctable
        if no and old and sound.start - no.end <= 1.0 and self._meant_as_correction(old, play):
            return self._correct(state, old, play, no, sound)
        if state.spoken:
            last, gap = state.turns[-1], sound.start - state.spoken.end
            earlier, sounds = last.ruling.play, (*last.sounds, sound)
            if play == "pick up" and last.ruling.takes_pile and gap < 1.0:
                return state
            if isinstance(play, str) and play == earlier and gap < 0.4:
                return state
            goes_again = last.ruling.cleared and play[0] != earlier[0]
            if isinstance(play, tuple) and isinstance(earlier, tuple) and gap < 0.4 and not goes_again:
                ruling = self._ruled(last.before, earlier + play, sounds)
                return state.after(replace(last, ruling=ruling, sounds=sounds))
        return state if state.computers_turn else self._play(state, play, sound)
