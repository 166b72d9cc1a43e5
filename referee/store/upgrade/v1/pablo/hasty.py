"""Pablo for the Hasty."""

from dataclasses import replace

from referee.store.upgrade.v1.log import Action, Entry, Json, message
from referee.store.upgrade.v1.pablo.shared import Cards, Game, Pablo, Song, State, put


class Hasty(Pablo):
    def deal(self) -> Game:
        half = len(self.cards) // 2
        return Game((0,) * len(self.names), deck=self.cards[:half] if self.dealt else (), left=half)

    def game(self, game: Game) -> Json:
        return {"won": game.points, "left": game.left, "deck": self.pile(game.deck)}

    def winners(self, state: State) -> list[int]:
        won = state.game.points
        return [] if state.game.left else [seat for seat, cards in enumerate(won) if cards == max(won)]

    def step(self, state: State, entry: Entry, now: float) -> State:
        match entry:
            case Action(type="move") if state.game.left:
                return self._move(state, entry.seat, entry.play.split(), now)
            case Action(type="next") if state.game.left:
                seat, play = (state.open.singer, "done") if state.open else (None, "pass")
                return self._move(state, seat, [play], now)
            case Action(type="song-heard") if (told := self.told(state, entry)) is not state:
                return self._rule(told)
            case Action(type="decide", fair=fair, turn=number):
                answer = message("pablo-why-hasty", sung=fair)
                if state.open and number in (None, len(state.turns) + 1):
                    return _settled(state, self.decided(state.open, fair, True, answer))
                if found := self.overruled(state, fair, number):
                    return _settled(found[0], self.decided(found[1], fair, False, answer))
        return state

    def _move(self, state: State, seat: int | None, play: list[str], time: float) -> State:
        game, now = state.game, state.open
        match play:
            case ["sing"] if not now and seat is not None and seat < len(game.points):
                return replace(state, open=Song(seat, _laid(game, seat), time))
            case ["sing" | "done" as verb] if now and seat == now.singer and now.singing != (verb == "sing"):
                return self._rule(replace(state, open=replace(now, singing=not now.singing, heard=None, why=None)))
            case ["pass"] if not now and seat is None:
                return state.then(replace(game, deck=game.deck[1:], left=game.left - 1), None, None, game.deck[:1])
            case ["lay", *name] if not self.dealt and (card := self.named(" ".join(name))):
                game = replace(game, deck=(card,))
                now = now and replace(now, laid=_laid(game, now.singer), heard=None, why=None)
                return replace(state, game=game, open=now)
        return state

    def _rule(self, state: State) -> State:
        if not (now := state.open) or now.singing:
            return state
        if not state.game.deck:
            return replace(state, open=replace(now, why=message("pablo-why-unnamed")))
        if not now.heard:
            return state
        sung, why = self.was_sung(now, now.heard, now.singer, 0)
        if sung or (sung is False and self.checked):
            return _settled(state, now.ruled(not sung, "referee", why))
        return replace(
            state, open=replace(now, why=why if sung is None else message("pablo-why-all-the-same", why=why))
        )


def _laid(game: Game, singer: int) -> tuple[Cards, ...]:
    return put(((),) * len(game.points), singer, game.deck[:1])


def _settled(state: State, song: Song) -> State:
    game = after = state.game
    if song.hit is None:
        won = put(game.points, song.singer, game.points[song.singer] + 1)
        after = replace(game, points=won, deck=game.deck[1:], left=game.left - 1)
    return state.then(after, song.singer, song, game.deck[:1])
