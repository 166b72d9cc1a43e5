"""Draws cards and verdicts in a terminal. Every colour is also named, and users' text is never markup."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from referee.console.output import plain
from referee.games.parrattle.rules.cards import in_order
from referee.games.parrattle.rules.race import listed

if TYPE_CHECKING:
    from referee.games.parrattle.turns import Turn

View = Mapping[str, Any]

_PAINT = {
    "blue": "bold bright_white on #1d5fd6",
    "yellow": "bold black on #ffd21f",
    "green": "bold black on #3cc04f",
    "purple": "bold bright_white on #8e3bc9",
    "red": "bold bright_white on #d92b2b",
}
_VERDICTS = {"fair": "bold green", "foul": "bold red", "unsure": "bold yellow"}
_CARD_WIDTH = 22


def _painted(words: str) -> Text:
    text = Text(words)
    for colour, style in _PAINT.items():
        text.highlight_regex(rf"\b{colour}\b", style)
    return text


def _card(card: View | None, played: bool) -> RenderableType:
    def band(words: str, colour: str | None = None) -> Text:
        return Text(words.center(_CARD_WIDTH - 4), _PAINT.get(colour or "", "bold"))

    if card is None or card["animal"] is None:
        rows = [band(""), band(""), band("COLOUR CARD" if card else ""), band(""), band("")]
    else:
        animal = [band(words, card["colour"]) for words in ("", f"{card['colour']} {card['animal']}".upper(), "")]
        rows = [band("( speech bubble )" if card["bubble"] else ""), band(f"{card['hat']} hat", card["hat"]), *animal]
    frame, style = (box.DOUBLE, "bold") if played else (box.ROUNDED, "dim")
    return Panel(Text("\n").join(rows), frame, title="played" * played, border_style=style, width=_CARD_WIDTH)


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def say(self, words: str, style: str = "") -> None:
        self._console.print(Text(plain(words), style))

    def table(self, view: View) -> None:
        """The two piles, the pawns and the hands, with a card just turned."""
        hands = ", ".join(f"{player['name']} {player['cards']}" for player in view["players"])
        self._console.print()
        self._console.rule(Text(plain(view["prompt"]), "bold"), align="left", style="dim")
        side = Text("\nForbidden\n")
        for colour in view["forbidden"]:
            side.append(f" {colour} ", _PAINT[colour]).append(" ")
        side.append(f"\n\nCards left\n{plain(hands)}" * bool(hands), "dim")
        row = Table.grid(padding=(0, 2))
        row.add_row(*(_card(pile["top"], index == view["played"]) for index, pile in enumerate(view["piles"])), side)
        self._console.print(row)

    def verdict(self, line: View, indent: int = 0) -> None:
        text = Text.assemble((f"{line['verdict'].capitalize()}. ", _VERDICTS[line["verdict"]]))
        if line["heard"] and line["latency"] is not None:
            heard = "a cluck" if line["heard"] == "cluck" else f'"{line["heard"]}"'
            text.append(f"Heard {heard} at {line['latency']:.2f} s. ", "dim")
        text.append(plain(line["why"]))
        if takers := line["takes_pile"]:
            text.append(plain(f" {listed(takers)} {'takes' if len(takers) == 1 else 'share'} the pile."), "bold")
        if self._console.is_terminal:
            self._console.print(Padding.indent(text, indent))
        else:
            print(" " * indent + text.plain, flush=True)

    def judgement(self, turns: Sequence["Turn[Any]"], players: Sequence[str], winner: str | None) -> None:
        for turn in turns:
            pawns = " and ".join(in_order(turn.position.forbidden))
            who = Text(f"{turn.number:3}  {plain(players[turn.seat])}: ", "bold")
            self._console.print(Text.assemble(who, _painted(f"{turn.card}  (forbidden: {pawns})")), soft_wrap=True)
            self.verdict(turn.line(players), indent=5)
        counts = Counter(turn.ruling.verdict.value for turn in turns)
        self._console.print()
        self.say(
            ", ".join(f"{counts[verdict]} {verdict}" for verdict in _VERDICTS)
            + "."
            + (f" {winner} wins!" if winner else ""),
            "bold",
        )
