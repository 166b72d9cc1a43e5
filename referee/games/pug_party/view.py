"""A match as plain data. `table_view` is for everybody's eyes; `seat_view` is the only way to a hand."""

from collections.abc import Sequence
from typing import Any

from referee.games.pug_party.rules.cards import Act, Card, in_order, in_words, spell
from referee.games.pug_party.rules.game import Game
from referee.games.pug_party.rules.pile import BURN
from referee.games.pug_party.rules.ruling import Verdict, rule
from referee.games.pug_party.setup import Opening
from referee.games.pug_party.turns import Table, Turn

_TURNS_SHOWN = 20


def turn_line(turn: Turn, players: Sequence[str]) -> dict[str, Any]:
    """As `referee judge` prints it."""
    ruling, player = turn.ruling, players[turn.seat]
    return {
        "turn": turn.number,
        "player": player,
        "verdict": ruling.verdict,
        "reason": ruling.reason,
        "expected": [card for card in Card if turn.before.pile.fits(card)],
        "heard": spell(ruling.play),
        "latency": None,
        "takes_pile": [player] * ruling.takes_pile,
        "why": ruling.why,
    } | standing(ruling.after, players)


def standing(game: Game, players: Sequence[str]) -> dict[str, Any]:
    following = players[game.player] if game.loser is None else None
    return {"next": following, "pile": len(game.pile.cards), "direction": game.pile.direction}


def _turn_view(turn: Turn, players: Sequence[str]) -> dict[str, Any]:
    play, after = turn.ruling.play, turn.ruling.after
    fair = turn.ruling.verdict is Verdict.FAIR
    return turn_line(turn, players) | {
        "seat": turn.seat,
        "cards": [] if isinstance(play, Act) else list(play),
        "words": in_words(play),
        "cleared": after.cleared if fair else None,
        "went_out": not after.seats[turn.seat].count,
        "by_computer": turn.by_computer,
        "by_table": turn.by_table,
        "corrected": turn.corrects is not None,
        "shown": None,
        "limit": None,
        "sounds": [
            {"kind": sound.kind, "text": sound.text, "start": sound.start, "end": sound.end, "sure": sound.sure}
            for sound in turn.sounds
        ],
    }


def _can(opening: Opening, table: Table) -> list[str]:
    steps = {
        "move": table.game.loser is None and not table.computers_turn,
        "correct": table.correctable,
        "decide": table.turns,
        "player": opening.mode == "real",
        "recount": opening.mode == "real",
        "computer": opening.mode == "dealt",
    }
    return [name for name, fits in steps.items() if fits]


def table_view(opening: Opening, table: Table) -> dict[str, Any]:
    game, pile, players = table.game, table.game.pile, opening.players
    turns = [_turn_view(turn, players) for turn in table.turns[-_TURNS_SHOWN:]]
    over, correctable = game.loser is not None, table.correctable
    return {
        "game": "pug-party",
        "mode": opening.mode,
        "phase": "over" if over else "listening",
        "can": _can(opening, table),
        "prompt": f"{players[game.player]} loses." if over else f"{players[game.player]}: {pile.need}.",
        "players": [
            {
                "name": name,
                "cards": seat.count,
                "hand": len(seat.hand),
                "up": list(seat.up),
                "blind": len(seat.blind),
                "computer": index in table.computers,
                "place": game.out.index(index) + 1 if index in game.out else None,
            }
            for index, (name, seat) in enumerate(zip(players, game.seats, strict=True))
        ],
        "player": game.player,
        "source": game.seat.source,
        "may_pass": game.may_pass,
        "deck": len(game.deck),
        "pile": {"count": len(pile.cards), "top": list(pile.cards[1 - BURN :]), "run": pile.run},
        "direction": pile.direction,
        "need": pile.need,
        "fits": [card for card in Card if pile.fits(card)],
        "winner": game.out[0] if over else None,
        "loser": game.loser,
        "correctable": _turn_view(correctable, players) if correctable else None,
        "last": turns[-1] if turns else None,
        "turns": turns,
    }


def seat_view(opening: Opening, table: Table, seat: int) -> dict[str, Any]:
    """Blind cards are counted, and never named."""
    game, own = table.game, table.game.seats[seat]
    due = seat == game.player and game.loser is None and not table.computers_turn
    acts = [Act.PICK_UP, Act.PASS] if due else []
    return {
        "seat": seat,
        "hand": in_order(card for card in own.hand if card),
        "source": own.source if own.count else None,
        "due": due,
        "acts": [act for act in acts if rule(game, act, opening.must_play[seat]).verdict is Verdict.FAIR],
    }
