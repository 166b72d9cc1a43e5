"""A match as plain data. `seat_view` is the only way to a hand.

What the referee heard is left out until the tomato has been thrown, or the song has been scored.
"""

from collections.abc import Iterable
from typing import Any

from referee.games.pablo.rules.cards import Card, Language, Level
from referee.games.pablo.rules.game import TARGETS, Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.song import HAND, STAKE, Song
from referee.games.pablo.setup import Opening
from referee.games.pablo.stage import Performance, Position, Table, Turn

_TURNS_SHOWN = 12
_EXAMPLES = 2
"""Members that a wild shows of its category."""


def face(card: Card, language: Language) -> dict[str, Any]:
    word, other = card.word(language), card.word("pt" if language == "en" else "en")
    members = (card.members_en or card.members_pt) if language == "en" else (card.members_pt or card.members_en)
    # The first member is often the category's name again.
    such_as = members[1 : _EXAMPLES + 1] if card.level is Level.WILD else ()
    return {"level": card.level, "word": word, "other": other * (other != word), "such_as": such_as}


def faces(opening: Opening, cards: Iterable[Card]) -> list[dict[str, Any]]:
    return [face(card, opening.language) | {"id": opening.numbers.get(card)} for card in cards]


def _sum(song: Song, seat: int) -> str:
    """`1 + 2 = 3, + 3 for the tomato = 6`."""
    score, stake = song.score(seat), song.stake(seat)
    if seat == song.hit:
        return "0: hit by the tomato"
    thrown = f"{'+' if stake > 0 else '−'} {STAKE} for the tomato"
    if not score.levels:
        return thrown
    return f"{score.sum}, {thrown} = {song.gain(seat)}".replace("-", "−") if stake else score.sum


def _song_view(opening: Opening, performance: Performance, revealed: bool) -> dict[str, Any]:
    song, heard = performance.song, performance.heard if revealed else None
    seats = [(song.singer + step) % len(song.laid) for step in range(len(song.laid))]

    def line(seat: int) -> dict[str, Any]:
        cards = faces(opening, song.laid[seat])
        if heard and not heard.deaf:
            cards = [card | {"heard": found.model_dump()} for card, found in zip(cards, heard.cards[seat], strict=True)]
        return {"seat": seat, "cards": cards, "sum": _sum(song, seat), "gain": song.gain(seat)}

    return {
        "singer": song.singer,
        "lines": [line(seat) for seat in seats if song.laid[seat] or song.stake(seat)],
        "token": song.token,
        "tomato": song.tomato and vars(song.tomato),
        "judge": performance.judge,
        "why": performance.why,
        "words": heard and heard.words,
        "deaf": heard and heard.deaf,
        "span": performance.span if revealed else None,
    }


def _turn_view(opening: Opening, turn: Turn[Position]) -> dict[str, Any]:
    song = turn.performance and turn.performance.song
    tomato = song.tomato if song and song.hit is not None else None
    if isinstance(turn.before, Hasty):
        cards = [card for card in turn.before.deck[:1] if card]
    else:
        cards = list(turn.after.fresh) if not song and isinstance(turn.after, Game) else []
    return {
        "turn": turn.number,
        "seat": turn.seat,
        "verdict": "foul" if tomato else "fair",
        "reason": tomato and tomato.fault,
        "song": turn.performance and _song_view(opening, turn.performance, True),
        "cards": faces(opening, cards),
    }


def _common(opening: Opening, table: Table[Position], phase: str, revealed: bool) -> dict[str, Any]:
    turns = [_turn_view(opening, turn) for turn in table.turns[-_TURNS_SHOWN:]]
    return {
        "game": "pablo",
        "mode": opening.mode,
        "phase": phase,
        "can": ["decide"] + ["move", "next"] * (phase != "over"),
        "arbiter": opening.arbiter,
        "number": len(table.turns) + 1,
        "song": table.open and _song_view(opening, table.open, revealed),
        "last": turns[-1] if turns else None,
        "turns": turns,
    }


def _phase(table: Table[Game]) -> str:
    game, now = table.game, table.open
    if now:
        waiting = now.closing or now.song.tomato
        return "singing" if now.singing else "question" if now.why else "checking" if waiting else "sung"
    if game.winner is not None:
        return "over"
    return "drawing" if game.drawing else "race" if game.player is None else "turn"


def table_view(opening: Opening, table: Table[Game]) -> dict[str, Any]:
    game, now = table.game, table.open
    drawer = game.drawing[0] if game.drawing else None
    return _common(opening, table, _phase(table), bool(now and now.song.tomato)) | {
        "hasty": False,
        "target": {"points": game.target, "name": TARGETS[game.target]},
        "players": [
            {"name": name, "points": seat.points, "tokens": seat.tokens}
            for name, seat in zip(opening.players, game.seats, strict=True)
        ],
        "player": now.song.singer if now else game.player,
        "drawer": drawer,
        "lacks": 0 if drawer is None else HAND - len(game.seats[drawer].hand),
        "deck": len(game.deck),
        "row": faces(opening, game.row),
        "fresh": faces(opening, game.fresh),
        "winners": [] if game.winner is None else [game.winner],
    }


def hasty_view(opening: Opening, table: Table[Hasty]) -> dict[str, Any]:
    game, now = table.game, table.open
    phase = "race" if game.deck else "over"
    if now:
        phase = "singing" if now.singing else "question" if now.why else "checking"
    return _common(opening, table, phase, phase == "question") | {
        "hasty": True,
        "players": [{"name": name, "points": cards} for name, cards in zip(opening.players, game.won, strict=True)],
        "player": now and now.song.singer,
        "deck": len(game.deck),
        "card": next(iter(faces(opening, filter(None, game.deck[:1]))), None),
        "winners": game.winners,
    }


def seat_view(opening: Opening, table: Table[Game], seat: int) -> dict[str, Any]:
    """A card that has been laid keeps its place in the hand, so that none moves under a singer's thumb."""
    laid = dict(enumerate(faces(opening, table.open.song.laid[seat]))) if table.open else {}
    hand = []
    for card in faces(opening, table.game.seats[seat].hand):
        place = next((place for place, other in laid.items() if other == card), None)
        laid = {other: laid[other] for other in laid if other != place}
        hand.append(card if place is None else card | {"laid": place})
    return {"seat": seat, "hand": hand}
