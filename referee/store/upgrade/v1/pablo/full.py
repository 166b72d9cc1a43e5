"""The full game."""

import random
from collections import Counter
from dataclasses import replace

from referee.store.upgrade.v1.log import Action, Entry, Json, message
from referee.store.upgrade.v1.pablo.shared import Cards, Game, Pablo, Song, State, Tomato, clockwise, put, sparse


def _without(cards: Cards, gone: Cards) -> Cards:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def _started(game: Game) -> Game:
    return replace(game, discards=game.discards + game.fresh, fresh=())


def _may_start(game: Game, seat: int) -> bool:
    return game.winner is None and not game.drawing and game.player in (None, seat)


def _given(game: Game, seat: int, cards: Cards) -> Game:
    return replace(game, hands=put(game.hands, seat, game.hands[seat] + cards))


def _top_cards(game: Game, count: int) -> tuple[Game, Cards]:
    for pile in ("discards", "fresh"):
        if len(game.deck) < count:
            rng, cards = random.Random(game.seed), getattr(game, pile)
            deck = game.deck + tuple(rng.sample(cards, len(cards)))
            fresh = () if pile == "fresh" else game.fresh
            game = replace(game, deck=deck, seed=rng.getrandbits(32), discards=(), fresh=fresh)
    return replace(game, deck=game.deck[count:]), game.deck[:count]


def _draw(game: Game, seat: int, place: int | None = None) -> Game:
    if game.drawing[:1] != (seat,) or (place is not None and place >= len(game.row)):
        return game
    if place is None:
        game, drawn = _top_cards(game, 1)
    else:
        game, drawn = replace(game, row=game.row[:place] + game.row[place + 1 :]), (game.row[place],)
    game = _given(game, seat, drawn)
    if len(game.hands[seat]) < 5:
        return game
    game, turned = _top_cards(game, 5 - len(game.row))
    return replace(game, row=game.row + turned, drawing=game.drawing[1:])


def _thrown(song: Song, tomato: Tomato) -> Song:
    cards = song.laid[tomato.target]
    named = {
        "not-sung": tomato.card is not None and tomato.card < len(cards),
        "not-the-lyric": tomato.card is None and bool(cards),
        "token": tomato.card is None and tomato.target == song.singer and song.token == "played",
    }
    allowed = song.laid[song.singer] and tomato.thrower != tomato.target and named.get(tomato.fault)
    return replace(song, tomato=tomato) if allowed else song


class Full(Pablo):
    def deal(self) -> Game:
        seats = len(self.names)
        game = Game((0,) * seats, (3,) * seats, ((),) * seats, self.setup["first"])
        if not self.dealt:
            return game
        held, rest = self.cards[: seats * 5], self.cards[seats * 5 :]
        if len(rest) < 10:
            raise ValueError("the deck is too small")
        hands = tuple(held[seat::seats] for seat in range(seats))
        return replace(game, hands=hands, deck=rest[5:], row=rest[:5], seed=self.setup["seed"])

    def game(self, game: Game) -> Json:
        seats = zip(game.points, game.tokens, map(self.pile, game.hands), strict=True)
        found = {name: self.pile(getattr(game, name)) for name in ("deck", "row", "discards", "fresh")}
        return sparse(
            {"seats": [sparse({"points": points, "tokens": tokens, "hand": hand}) for points, tokens, hand in seats]}
            | {"target": self.setup["target"], "hand_size": 5, "dealt": self.dealt, **found}
            | {name: getattr(game, name) for name in ("player", "drawing", "seed", "winner")}
        )

    def winners(self, state: State) -> list[int]:
        return [] if state.game.winner is None else [state.game.winner]

    def step(self, state: State, entry: Entry, now: float) -> State:
        game = state.game
        match entry:
            case Action(type="move", seat=int(seat)) if seat < len(self.names) and (play := entry.play.split()):
                return (
                    self._during(state, state.open, seat, play) if state.open else self._between(state, seat, play, now)
                )
            case Action(type="next"):
                return self._next(state, now)
            case Action(type="song-heard") if (told := self.told(state, entry)) is not state:
                return self._rule(told)
            case Action(type="decide"):
                return self._decide(state, entry.fair, entry.turn)
            case Action(type="player", seat=seat) if seat < len(self.names) and seat != game.player:
                return (
                    state if state.open or game.winner is not None else replace(state, game=replace(game, player=seat))
                )
        return state

    def _holds(self, game: Game, seat: int, cards: Cards) -> bool:
        return not self.dealt or Counter(cards) <= Counter(game.hands[seat])

    def _discard(self, game: Game, seat: int, cards: Cards) -> Game:
        if not self.dealt:
            return game
        return replace(game, hands=put(game.hands, seat, _without(game.hands[seat], cards)), fresh=game.fresh + cards)

    def _ended(self, game: Game, player: int) -> Game:
        order = clockwise(player, len(self.names))
        best = max(order, key=game.points.__getitem__)
        if game.points[best] >= self.setup["target"]:
            return replace(game, winner=best)
        short = tuple(seat for seat in order if self.dealt and len(game.hands[seat]) < 5)
        return replace(game, player=order[1], drawing=short)

    def _settled(self, state: State, song: Song) -> State:
        game, gains = _started(state.game), {line["seat"]: line["gain"] for line in song.lines()}
        points = tuple(own + gains.get(seat, 0) for seat, own in enumerate(game.points))
        tokens = put(game.tokens, song.singer, game.tokens[song.singer] - (song.token != "kept"))
        game = replace(game, points=points, tokens=tokens)
        for seat in clockwise(song.singer, len(self.names)):
            game = self._discard(game, seat, game.hands[seat] if seat == song.hit else song.laid[seat])
        if song.hit is not None and self.dealt:
            game, hand = _top_cards(game, 5)
            game = _given(game, song.hit, hand)
        return state.then(self._ended(game, song.singer), song.singer, song)

    def _ask(self, state: State, seat: int, cards: Cards) -> State:
        game = state.game
        allowed = game.player is not None and _may_start(game, seat) and self._holds(game, seat, cards)
        if not allowed or (self.dealt and not cards):
            return state
        after = self._ended(self._discard(_started(game), seat, cards), seat)
        return state.then(after, seat, None, after.fresh)

    def _rule(self, state: State) -> State:
        if not (now := state.open):
            return state
        if now.closing and (heard := now.heard):
            seats = clockwise(now.singer, len(self.names))
            laid = [(seat, place) for seat in seats for place in range(len(now.laid[seat]))]
            if not (missed := next((card for card in laid if self.was_sung(now, heard, *card)[0] is False), None)):
                return self._settled(state, now)
            now = _thrown(now, Tomato(None, missed[0], "not-sung", missed[1]))
        if not (tomato := now.tomato):
            return state
        if tomato.card is None:
            return replace(state, open=replace(now, why=message("pablo-why-question", fault=tomato.fault)))
        if not now.heard:
            return state
        sung, why = self.was_sung(now, now.heard, tomato.target, tomato.card)
        if sung is None:
            return replace(state, open=replace(now, why=why))
        return self._settled(state, now.ruled(not sung, "referee", why))

    def _decided(self, song: Song, fair: bool, overruled: bool) -> Song:
        if fair and not song.tomato:
            return song
        fault = song.tomato.fault if song.tomato else "not-the-lyric"
        answer = message("pablo-why-stands" if fair else "pablo-why-falls", fault=fault)
        return self.decided(song, fair, bool(song.tomato) and not overruled, answer)

    def _decide(self, state: State, fair: bool, number: int | None) -> State:
        if (now := state.open) and number in (None, len(state.turns) + 1):
            return self._settled(state, self._decided(now, fair, False)) if now.laid[now.singer] else state
        if not (found := self.overruled(state, fair, number)):
            return state
        again = self._settled(found[0], self._decided(found[1], fair, True))
        if self.dealt:
            return again
        for later in state.turns[len(again.turns) :]:
            if again.game.winner is None and later.seat is not None:
                again = replace(again, game=replace(again.game, player=later.seat))
                again = self._settled(again, later.song) if later.song else self._ask(again, later.seat, ())
        if again.game.winner is not None or state.game.winner is not None:
            return again
        return replace(again, game=replace(again.game, player=state.game.player), open=state.open)

    def _during(self, state: State, now: Song, seat: int, play: list[str]) -> State:
        if now.closing or now.tomato:
            return state
        song, own = now, now.laid[seat]
        match play:
            case ["sing" | "done" as verb] if seat == now.singer and now.singing != (verb == "sing"):
                return replace(state, open=replace(now, singing=not now.singing, heard=None))
            case ["lay", *name] if (card := self.named(" ".join(name))) and len(own) < 5:
                if self._holds(state.game, seat, (*own, card)):
                    song = replace(now, laid=put(now.laid, seat, (*own, card)), heard=None)
            case ["back", place] if place.isdecimal() and int(place) < len(own):
                song = replace(now, laid=put(now.laid, seat, own[: int(place)] + own[int(place) + 1 :]), heard=None)
            case ["token", "kept" | "played" | "wrong" as token] if token != now.token:
                song = replace(now, token=token) if seat == now.singer and state.game.tokens[seat] else now
            case ["throw", target, fault, *place] if not now.singing and len(place) <= 1:
                if all(map(str.isdecimal, [target, *place])) and int(target) < len(self.names):
                    song = _thrown(now, Tomato(seat, int(target), fault, int(place[0]) if place else None))
        return state if song is now else self._rule(replace(state, open=song))

    def _between(self, state: State, seat: int, play: list[str], time: float) -> State:
        game = after = state.game
        verb, *names = play
        cards = tuple(card for name in names if name.isdecimal() and (card := self.named(name)))
        match verb, names:
            case "sing", [] if _may_start(game, seat):
                return replace(state, game=_started(game), open=Song(seat, ((),) * len(self.names), time))
            case "audience", _ if len(cards) == len(names):
                return self._ask(state, seat, cards)
            case "draw", [] | [_] if all(map(str.isdecimal, names)):
                after = _draw(game, seat, *map(int, names))
            case "fill", []:
                while after.drawing[:1] == (seat,):
                    after = _draw(after, seat)
            case "recover", _ if len(cards) == 3 and game.winner is None and cards[0] in game.fresh:
                if self._holds(game, seat, cards[1:]):
                    after = self._discard(replace(game, fresh=_without(game.fresh, cards[:1])), seat, cards[1:])
                    drawing = game.drawing if seat in game.drawing else (*game.drawing, seat)
                    after = replace(_given(after, seat, cards[:1]), drawing=drawing)
        return state if after is game else replace(state, game=after)

    def _next(self, state: State, time: float) -> State:
        game, now = state.game, state.open
        if not now:
            if game.drawing:
                return self._between(state, game.drawing[0], ["fill"], time)
            return state if game.player is None else self._between(state, game.player, ["sing"], time)
        if now.singing:
            return self._during(state, now, now.singer, ["done"])
        if now.tomato:
            return state
        if not now.laid[now.singer]:
            return replace(state, open=None)
        if self.checked and not now.closing:
            return self._rule(replace(state, open=replace(now, closing=True)))
        return self._settled(state, now)
