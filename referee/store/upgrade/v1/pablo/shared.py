"""What both kinds of game share: their state, the findings on a song, and the form of both in version 2."""

import re
import unicodedata
from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from referee.store.upgrade.v1.log import Action, Json, Reader, message, player, sentence


class Card(NamedTuple):
    level: str
    en: str = ""
    pt: str = ""
    members_en: tuple[str, ...] = ()
    members_pt: tuple[str, ...] = ()


Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Game:
    """For the Hasty, `points` are the cards won, and `left` counts those to come."""

    points: tuple[int, ...]
    tokens: tuple[int, ...] = ()
    hands: tuple[Cards, ...] = ()
    player: int | None = None
    deck: Cards = ()
    row: Cards = ()
    discards: Cards = ()
    fresh: Cards = ()
    drawing: tuple[int, ...] = ()
    seed: int = 0
    winner: int | None = None
    left: int = 0


class Tomato(NamedTuple):
    thrower: int | None
    target: int
    fault: str
    card: int | None = None
    just: bool | None = None


@dataclass(frozen=True)
class Song:
    singer: int
    laid: tuple[Cards, ...]
    began: float
    token: str = "kept"
    tomato: Tomato | None = None
    singing: bool = True
    broken: bool = False
    heard: Action | None = None
    span: list[float] | None = None
    closing: bool = False
    judge: str | None = None
    why: Json | None = None

    @property
    def hit(self) -> int | None:
        return self.tomato.target if self.tomato and self.tomato.just else None

    def ruled(self, just: bool, judge: str, why: Json) -> "Song":
        tomato = (self.tomato or Tomato(None, self.singer, "not-the-lyric"))._replace(just=just)
        return replace(self, tomato=tomato if self.tomato or just else None, judge=judge, why=why)

    def lines(self) -> list[Json]:
        lines = []
        for seat in clockwise(self.singer, len(self.laid)):
            cards, tomato = self.laid[seat], self.tomato
            values = [{"easy": 1, "medium": 2, "hard": 3}.get(card.level, len(cards)) for card in cards]
            doubled = {"combo": len(cards) >= 3, "token": seat == self.singer and self.token == "played"}
            points = sum(values) * 2 ** sum(doubled.values())
            stake = {True: 3, False: -3, None: 0}[tomato.just] if tomato and tomato.thrower == seat else 0
            if cards or stake:
                score = {"values": values, "points": points, **{name: 2 for name in doubled if doubled[name]}}
                gain = (0 if seat == self.hit else points) + stake
                lines.append({"seat": seat, "score": score, "gain": gain, "stake": stake})
        return lines


class Turn(NamedTuple):
    number: int
    seat: int | None
    before: Game
    song: Song | None
    cards: Cards


@dataclass(frozen=True)
class State:
    game: Game
    open: Song | None = None
    turns: tuple[Turn, ...] = ()

    def then(self, after: Game, seat: int | None, song: Song | None = None, cards: Cards = ()) -> "State":
        song = song and replace(song, singing=False, closing=False)
        return State(after, None, (*self.turns, Turn(len(self.turns) + 1, seat, self.game, song, cards)))


def clockwise(first: int, seats: int) -> list[int]:
    return [(first + step) % seats for step in range(seats)]


def put(items: tuple[Any, ...], place: int, item: Any) -> tuple[Any, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _key(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.translate(str.maketrans("’‘ʼ´`", "'''''"))).lower()
    words = " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", text))
    return "".join(letter for letter in unicodedata.normalize("NFD", words) if not unicodedata.combining(letter))


def sparse(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, [], ())}


class Pablo(Reader[State]):
    def __init__(self, setup: Json) -> None:
        self.names, self.dealt, self.checked = setup["players"], setup["mode"] == "dealt", setup["checked"]
        lists = "members_en", "members_pt"
        self.cards = tuple(Card(**card | {name: tuple(card[name]) for name in lists}) for card in setup["cards"])
        self._numbers = {card: number for number, card in enumerate(self.cards)}
        self.setup = {name: setup[name] for name in ("mode", "keep_sound", "target", "arbiter", "first", "language")}
        players = [player(name, {"checked": self.checked}) for name in self.names]
        self.setup |= {"players": players, "cards": setup["cards"], "seed": setup["shuffles"]}
        self.state = State(self.deal())

    @abstractmethod
    def deal(self) -> Game: ...

    @abstractmethod
    def game(self, game: Game) -> Json:
        """In version 2."""

    def halt(self, state: State, now: float) -> State:
        return replace(state, open=replace(state.open, broken=True)) if state.open and state.open.singing else state

    def undoable(self, before: State, after: State) -> bool:
        return False

    def position(self, state: State) -> Json:
        return sparse({"game": self.game(state.game), "open": state.open and self._performance(state.open)})

    def turn(self, turn: Turn) -> Json:
        rest = {"performance": turn.song and self._performance(turn.song), "cards": self.pile(turn.cards)}
        return {"number": turn.number, "seat": turn.seat, "before": self.game(turn.before), **sparse(rest)}

    def pile(self, cards: Cards) -> list[object]:
        if not all(card in self._numbers for card in cards):
            return [self._numbers.get(card, sparse(card._asdict())) for card in cards]
        pile: list[object] = []
        for _, pairs in groupby(enumerate(self._numbers[card] for card in cards), lambda pair: pair[1] - pair[0]):
            run = [number for _, number in pairs]
            pile += [[run[0], run[-1]]] if len(run) > 2 else run
        return pile

    def _performance(self, song: Song) -> Json:
        tomato, heard = song.tomato and song.tomato._asdict(), song.heard
        own = {"singer": song.singer, "laid": [*map(self.pile, song.laid)], "token": song.token, "tomato": tomato}
        named = "singing", "broken", "span", "closing", "judge", "why"
        found = {"song": sparse(own), "began": song.began, "lines": song.lines()}
        if heard:
            deaf = sentence(heard.deaf) if heard.deaf else None
            found["heard"] = sparse({"words": heard.words, "cards": heard.cards, "deaf": deaf})
        return found | {name: getattr(song, name) for name in named if getattr(song, name)}

    def named(self, name: str) -> Card | None:
        if name.isdecimal():
            return self.cards[int(name)] if int(name) < len(self.cards) else None
        word, _, level = name.partition(":")
        if self.dealt or not (key := _key(word)) or len(word) > 40:
            return None
        known = [card for card in self.cards if key in (_key(card.en), _key(card.pt))]
        if level not in ("easy", "medium", "hard", "wild"):
            return known[0] if known and not level else None
        if alike := [card for card in known if (card.level == "wild") == (level == "wild")]:
            return alike[0]._replace(level=level)
        return Card(level, en=word) if self.setup["language"] == "en" else Card(level, pt=word)

    def told(self, state: State, heard: Action) -> State:
        old = state.open or (state.turns[-1].song if state.turns else None)
        if not old or old.began != heard.began or old.singing or old.heard:
            return state
        if not heard.deaf and [*map(len, heard.cards)] != [*map(len, old.laid)]:
            return state
        new = replace(old, heard=heard, span=heard.span or old.span)
        if state.open:
            return replace(state, open=new)
        return replace(state, turns=(*state.turns[:-1], state.turns[-1]._replace(song=new)))

    def was_sung(self, song: Song, heard: Action, seat: int, place: int) -> tuple[bool | None, Json]:
        card = song.laid[seat][place]
        word = (card.pt or card.en) if self.setup["language"] == "pt" else (card.en or card.pt)
        found = {} if heard.deaf else heard.cards[seat][place]
        if heard.deaf:
            doubt = sentence(heard.deaf)
        elif found["met"] and found["word"] and found["word"] != word:
            return True, message("pablo-why-sung-as", word=word, heard=found["word"])
        elif found["met"]:
            return True, message("pablo-why-sung", word=word)
        elif found["met"] is False and not song.broken:
            return False, message("pablo-why-missing", word=word)
        elif found["met"] is False:
            doubt = message("pablo-why-stopped")
        elif found["shared"] or found["word"]:
            doubt = message("pablo-why-shared" if found["shared"] else "pablo-why-alike", heard=str(found["word"]))
        elif card.level == "wild" and not (card.members_en or card.members_pt):
            doubt = message("pablo-why-no-list")
        else:
            doubt = message("pablo-why-unsure" if card.en and card.pt else "pablo-why-one-language")
        return None, message("pablo-why-was-it-sung", word=word, doubt=doubt)

    def decided(self, song: Song, fair: bool, by_arbiter: bool, answer: Json) -> Song:
        if by_arbiter:
            why = message("pablo-why-arbiter", arbiter=self.names[self.setup["arbiter"]], answer=answer)
            return song.ruled(not fair, "arbiter", why)
        return song.ruled(not fair, "table", message("pablo-why-table", answer=answer))

    @staticmethod
    def overruled(state: State, fair: bool, number: int | None) -> tuple[State, Song] | None:
        """What stood before a song with the other verdict, and that song."""
        number = number or len(state.turns)
        turn = state.turns[number - 1] if 0 < number <= len(state.turns) else None
        if not turn or not turn.song or fair == (turn.song.hit is None):
            return None
        return State(turn.before, None, state.turns[: number - 1]), turn.song
