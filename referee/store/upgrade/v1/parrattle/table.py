"""What both modes share: races, a ruled turn, and how it is written in version 2."""

import math
from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from referee.store.upgrade.v1.log import Action, Heard, Json, Reader, State, listed, player
from referee.store.upgrade.v1.parrattle.calls import (
    FACES,
    Card,
    Due,
    why,
)
from referee.store.upgrade.v1.parrattle.turn import (
    LONGEST_CALL,
    Rules,
    Ruling,
    Window,
    rule_turn,
)


def is_shout(sound: Heard) -> bool:
    return sound.kind == "call" and sound.text == "parrattle"


def lost_by(losers: Collection[int], players: Sequence[str], start: float | None = None) -> Ruling:
    seats = tuple(sorted(set(losers)))
    slowest = why("slowest", count=len(seats), players=listed([players[seat] for seat in seats]))
    return Ruling("foul", slowest, "slowest", None if start is None else "parrattle", start, seats)


def open_race(window: Window) -> Ruling:
    first = next(filter(is_shout, window.answers()), None)
    if first is None:
        return Ruling("unsure", why("who-was-slowest"))
    return Ruling("unsure", why("who-was-slowest"), heard="parrattle", start=first.start)


def rule_race(window: Window, players: Sequence[str], rules: Sequence[Rules], heard_up_to: float) -> Ruling:
    starts: dict[int, float] = {}
    unclear = set()
    for sound in window.answers():
        racing = sound.channel < len(players) and sound.channel not in starts
        if not racing or not window.in_time(sound, rules[sound.channel].limit):
            continue
        if is_shout(sound):
            starts[sound.channel] = sound.start
        elif not sound.sure or sound.text == "parrattle":
            unclear.add(sound.channel)
    if not starts:
        return Ruling("unsure", why("nobody-shouted"))
    losers = [seat for seat in range(len(players)) if seat not in starts]
    last = None if losers else max(starts.values())
    if last is None:
        if not all(window.ran_out(rules[seat].limit, heard_up_to, closed=True) for seat in losers):
            return open_race(window)
    else:
        losers = [seat for seat, start in starts.items() if round(last - start, 6) <= rules[seat].tie]
    return open_race(window) if unclear.intersection(losers) else lost_by(losers, players, last)


@dataclass(frozen=True)
class Turn:
    number: int
    seat: int
    card: Card | None
    due: Due
    window: Window | None
    limit: float
    ruling: Ruling
    position: Any
    by_table: bool = False
    guessed: bool = False

    @property
    def race(self) -> bool:
        return self.due.rule == "race"

    @property
    def call(self) -> Heard | None:
        sounds = self.window.sounds if self.window and self.ruling.heard else ()
        return next((sound for sound in sounds if sound.start == self.ruling.start), None)

    @property
    def takers(self) -> tuple[int, ...]:
        return self.ruling.losers or (self.seat,) * (self.ruling.verdict == "foul")

    def decided(self, fair: bool) -> "Turn":
        verdict = "fair" if fair else "foul"
        ruling = replace(self.ruling, verdict=verdict, why=why(f"table-{verdict}"), reason=None, losers=())
        return replace(self, ruling=ruling, by_table=True)

    def taken_back(self, sound: Heard, rules: Rules) -> "Turn | None":
        fair = self.ruling.verdict == "fair" and (not self.by_table)
        if not fair or not self.window or self.ruling.start is None or (sound.start > self.ruling.start + LONGEST_CALL):
            return None
        window = self.window.with_event(sound)
        ruling = rule_turn(window, self.due, rules, sound.start)
        return replace(self, window=window, ruling=ruling) if ruling and ruling.verdict != "fair" else None


def clockwise(seats: Collection[int], starter: int) -> list[int]:
    return sorted(set(seats), key=lambda seat: (seat < starter, seat))


def _upgraded(window: Window) -> Json:
    return vars(window) | {
        "error": "Infinity" if math.isinf(window.error) else window.error,
        "sounds": [sound.upgraded() for sound in window.sounds],
        "playback": [{"start": own.start, "end": own.end} for own in window.playback],
    }


class ParrattleReader(Reader[State]):
    def __init__(self, setup: Json) -> None:
        rules = [{"buzzers": False} | own for own in setup["rules"]]
        self.players, self.rules = setup["players"], [Rules(**own) for own in rules]
        self.animals = self.rules[0].identical_animals
        self.setup = {name: setup[name] for name in ("mode", "keep_sound", "first", "forbidden")} | {
            "players": [player(name, own) for name, own in zip(self.players, rules, strict=True)],
            "deck": [FACES[card].code for card in setup["deck"]],
        }

    @abstractmethod
    def game(self, position: Any) -> Json: ...

    def winners(self, state: Any) -> list[int]:
        return [] if state.winner is None else [state.winner]

    def turn(self, turn: Turn) -> Json:
        return {name: getattr(turn, name) for name in ("number", "seat", "limit", "by_table", "guessed")} | {
            "card": turn.card and turn.card.code,
            "due": turn.due._asdict() | {"calls": sorted(turn.due.calls)},
            "window": turn.window and _upgraded(turn.window),
            "ruling": vars(turn.ruling) | {"losers": list(turn.ruling.losers)},
            "game": self.game(turn.position),
        }

    def seated(self, *seats: int) -> bool:
        return all(seat < len(self.players) for seat in seats)

    def raced(self, turn: Turn, race: Action) -> Turn | None:
        error = turn.window.error if turn.window and not turn.guessed else 0.0
        window = Window(race.shown, error, sounds=tuple(map(Heard.read, race.sounds)))
        ruling = rule_race(window, self.players, self.rules, race.up_to)
        return replace(turn, window=window, ruling=ruling) if ruling.losers else None
