"""Draws cards and verdicts in a terminal. Every colour is also named."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from referee.console.output import plain
from referee.console.terminal import Screen
from referee.core.messages import Message, listed
from referee.games.parrattle.rules.cards import Colour, card_name, in_order, quoted, word
from referee.games.parrattle.rules.race import Players
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.turns import Turn
from referee.games.parrattle.views import CardView, ParrattleView, VerdictView, verdict_view

_PAINT = {
    Colour.BLUE: "bold bright_white on #1d5fd6",
    Colour.YELLOW: "bold black on #ffd21f",
    Colour.GREEN: "bold black on #3cc04f",
    Colour.PURPLE: "bold bright_white on #8e3bc9",
    Colour.RED: "bold bright_white on #d92b2b",
}
_VERDICTS = {Verdict.FAIR: "bold green", Verdict.FOUL: "bold red", Verdict.UNSURE: "bold yellow"}
_CARD_WIDTH = 22


def _painted(words: Message) -> Text:
    text = Text(str(words))
    for colour, style in _PAINT.items():
        text.highlight_regex(rf"\b{re.escape(str(word(colour)))}\b", style)
    return text


def _card(card: CardView | None, played: bool) -> RenderableType:
    def band(words: object = "", colour: Colour | None = None) -> Text:
        return Text(str(words).center(_CARD_WIDTH - 4), _PAINT[colour] if colour else "bold")

    if card and card.animal and card.colour and card.hat:
        animal = str(Message("parrattle-terminal-animal", colour=word(card.colour), animal=word(card.animal))).upper()
        rows = [
            band(Message("parrattle-terminal-bubble") if card.bubble else ""),
            band(Message("parrattle-terminal-hat", colour=word(card.hat)), card.hat),
            *(band(words, card.colour) for words in ("", animal, "")),
        ]
    else:
        rows = [band(), band(), band(Message("parrattle-terminal-colour-card") if card else ""), band(), band()]
    frame, style = (box.DOUBLE, "bold") if played else (box.ROUNDED, "dim")
    title = Text(str(Message("parrattle-terminal-played"))) if played else None
    return Panel(Text("\n").join(rows), frame, title=title, border_style=style, width=_CARD_WIDTH)


class CardScreen(Screen):
    def table(self, view: ParrattleView) -> None:
        hands = [Message("parrattle-terminal-hand", player=one.name, cards=one.cards or 0) for one in view.players]
        self.piles(view.prompt or "", [pile.top for pile in view.piles], view.played, view.forbidden, hands)

    def piles(
        self,
        heading: Message | str,
        tops: Sequence[CardView | None],
        played: int | None,
        forbidden: Sequence[Colour],
        hands: Sequence[Message] = (),
    ) -> None:
        """The two piles, the pawns and the hands, with a card just turned."""
        self.console.print()
        self.console.rule(Text(plain(heading), "bold"), align="left", style="dim")
        side = Text(f"\n{Message('parrattle-terminal-forbidden')}\n")
        for colour in forbidden:
            side.append(f" {word(colour)} ", _PAINT[colour]).append(" ")
        if hands:
            side.append(f"\n\n{Message('parrattle-terminal-cards-left')}\n{plain(listed(hands, 'comma'))}", "dim")
        row = Table.grid(padding=(0, 2))
        row.add_row(*(_card(top, index == played) for index, top in enumerate(tops)), side)
        self.console.print(row)

    def verdict(self, turn: VerdictView, indent: int = 0) -> None:
        parts = [(Message("parrattle-verdict", verdict=turn.verdict), _VERDICTS[turn.verdict])]
        if turn.heard and turn.latency is not None:
            parts.append((Message("parrattle-terminal-heard", call=quoted(turn.heard), seconds=turn.latency), "dim"))
        parts.append((turn.why, ""))
        if takers := turn.takes_pile:
            parts.append((Message("parrattle-terminal-takes", count=len(takers), players=listed(takers)), "bold"))
        text = Text(" ").join(Text(plain(words), style) for words, style in parts)
        if self.console.is_terminal:
            self.console.print(Padding.indent(text, indent))
        else:
            print(" " * indent + text.plain, flush=True)

    def judgement(self, turns: Sequence[Turn[Any]], players: Players, winner: str | None) -> None:
        for turn in turns:
            assert turn.card
            pawns = listed(map(word, in_order(turn.game.forbidden)))
            who = Text(f"{turn.number:3}  {plain(players[turn.seat].name)}: ", "bold")
            position = Message("parrattle-terminal-position", card=card_name(turn.card), colours=pawns)
            self.console.print(Text.assemble(who, _painted(position)), soft_wrap=True)
            self.verdict(verdict_view(turn, players), indent=5)
        counts = Counter(turn.ruling.verdict for turn in turns)
        tally = Message("parrattle-terminal-tally", **{verdict: counts[verdict] for verdict in Verdict})
        self.console.print()
        self.say(listed([tally, Message("parrattle-prompt-over", player=winner)], "space") if winner else tally, "bold")
