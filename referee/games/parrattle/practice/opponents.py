"""A whole game against recorded voices.

The referee judges the player, and the player judges the voices: it keeps quiet about their slips until the next card
is due. What a voice says is known, and is never taken from the microphone, but it meets the same rules.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from referee.audio.chimes import Cue
from referee.audio.sources import Audio
from referee.audio.takes import levelled
from referee.core.errors import RefereeError
from referee.core.events import RATE, Heard, Kind
from referee.core.house import same_name
from referee.core.window import REACTION, Window
from referee.games.parrattle.practice.answers import rule_answer
from referee.games.parrattle.practice.packs import Pack, Prompt, read_sound
from referee.games.parrattle.practice.progress import Attempt
from referee.games.parrattle.practice.session import GLANCE, READING, Banner, Learner, Session
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.rules.calls import Rule, quoted
from referee.games.parrattle.rules.cards import CLUCK, PARRATTLE, Colour, in_order, parra
from referee.games.parrattle.rules.game import accept, deal, lay, pass_turn, swap, take_piles
from referee.games.parrattle.rules.race import is_shout, listed, rule_race
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.setup import full_deck
from referee.games.parrattle.typed import typed_sounds

SEATS = ("East", "South", "West", "North")
MOST_OPPONENTS = 3
PACE, PACES = 1.3, (0.4, 2.5)
"""Seconds that a voice usually takes over a card, and the least and most that can be set."""
CARDS_EACH = 8
"""Unless a house rule says otherwise: a game of a few minutes."""
SLIPS = 0.15
"""The share of a voice's calls that are fouls: about one a hand."""
_SPREAD = 0.25
"""Of the logarithm of a voice's time, as people's times spread."""
_SPARE, _LATE = 0.3, 1.0
"""Seconds by which a voice is clearly in time, and clearly not."""
_TO_CATCH = 0.8
"""Seconds, on top of the pace, from the end of a voice's call to the next card."""
_BREATH = 0.2
_YOU = 0


@dataclass
class _Line:
    """What the voices are about to say."""

    after: float
    """Seconds from the card."""
    words: list[str]
    sound: Audio
    ruling: Ruling | None = None
    said: bool = False


class Bout(Session):
    def __init__(
        self, learner: Learner, voices: Sequence[Mapping[str, Audio]], pace: float, slips: float, lot: random.Random
    ) -> None:
        others = [name for name in SEATS if not same_name(name, learner.name)][: len(voices)]
        text = 'I judge your calls, and you judge the others. When one of them slips, catch it: "referee foul".'
        intro = Banner(f"You against {listed(others)}", text, "cards", {"next": "Start"})
        super().__init__(learner, "game", "Recorded opponents", intro)
        self._names, self._voices = [learner.name, *others], dict(enumerate(voices, 1))
        self._pace, self._slips, self._lot = pace, slips, lot
        deck, pawns = lot.sample(full_deck(), len(full_deck())), frozenset(lot.sample(list(Colour), 2))
        self.game = deal(deck, len(self._names), self.rules.cards_each or CARDS_EACH, pawns)
        self._line: _Line | None = None
        self.shouts: dict[int, float] = {}
        """In a race, each voice's seconds from the card."""
        self._catches = {"caught": 0, "missed": 0}

    def shown(self, showing: int, time: float) -> None:
        super().shown(showing, time)
        if self.phase == "listening" and self._line and self._line.ruling:
            self.phase = "watching"

    def tick(self) -> None:
        ears, line = self.learner.ears(), self._line
        if line and not line.said and not self._paused and self.phase in ("listening", "watching", "verdict"):
            waited = ears.now() - self._shown
            if waited >= line.after - self._delay():
                line.said = True
                ears.play(line.sound)
                if line.ruling:
                    self._leaves = ears.now() + self._delay() + len(line.sound) / RATE + self._pace + _TO_CATCH
            if line.ruling and (line.said or waited > self.rules.limit):
                self.banner = replace(self.banner, choices={"foul": "Caught you!"})
        super().tick()

    def _details(self) -> dict[str, Any]:
        game, line = self.game, self._line
        seats = [{"name": name, "cards": len(hand)} for name, hand in zip(self._names, game.hands, strict=True)]
        said = {"heard": " ".join(line.words)} if line and line.said and line.ruling else {}
        up = game.player if game.winner is None else game.winner
        # Remembering the call before is part of the game.
        details = {"seats": seats, "up": up, "catches": dict(self._catches), "previous": None, **said}
        return details | {"forbidden": in_order(game.forbidden), "side": (len(game.laid) - 1) % 2 if game.laid else 0}

    def _advance(self, attempt: Attempt | None) -> None:
        game, ruling = self.game, self.ruling
        if self.phase == "watching":
            self._let_pass()
            return
        if self.phase == "verdict" and ruling:
            if self.shouts:
                self.game = take_piles(game, ruling.losers or [max(self.shouts, key=self.shouts.__getitem__)])
            elif ruling.verdict is Verdict.FAIR:
                self.game = accept(game, self.due, ruling.heard)
            else:
                self.game = take_piles(game, [_YOU])
        self._deal()

    def _deal(self) -> None:
        game, self._line, self.shouts = self.game, None, {}
        if game.winner is not None:
            won = Banner("You win!", "Not a card left. Well called!")
            self._finish(won if game.winner == _YOU else Banner(f"{self._names[game.winner]} wins", tone="cards"))
        elif game.swap_in and game.player == _YOU:
            outs = {f"{colour} out": f"{colour} out" for colour in in_order(game.forbidden)}
            self.phase = "swap"
            self._tell(
                Banner(f"In goes {game.swap_in}", "Which pawn goes out? Say it, or tap it.", "swap", outs), None, None
            )
        elif game.swap_in:
            out = self._lot.choice(in_order(game.forbidden))
            title = f"{self._names[game.player]}: {game.swap_in} in, {out} out"
            self._note(Banner(title, tone="swap"), None, self._voices[game.player].get(f"{out}-out"))
            self.game = swap(game, out)
        else:
            self.game = lay(game)
            self._put(Prompt.of(self.game))

    def _show(self) -> None:
        super()._show()
        if self.due.rule is Rule.RACE:
            self.shouts = {seat: self._time() for seat in self._voices}
            self._line = self._chorus()
        elif self.game.player != _YOU:
            self._line = self._script()
        # The banner must not give a race away.
        self.banner = Banner("Your call!" if self.game.player == _YOU else f"{self._names[self.game.player]}'s call")

    def _time(self) -> float:
        drawn = self._pace * self._lot.lognormvariate(0, _SPREAD)
        return max(2 * REACTION, min(drawn, self.rules.limit - _SPARE))

    def _chorus(self) -> _Line:
        first = min(self.shouts.values())
        shouts = [
            np.pad(self._voices[seat][PARRATTLE], (round((after - first) * RATE), 0))
            for seat, after in self.shouts.items()
        ]
        mixed = np.sum([np.pad(shout, (0, max(map(len, shouts)) - len(shout))) for shout in shouts], axis=0)
        return _Line(first, [PARRATTLE], levelled(mixed))

    def _script(self) -> _Line:
        lot, game, due, prompt = self._lot, self.game, self.due, self.prompt
        voice, after, words = self._voices[game.player], self._time(), [lot.choice(due.listed)]
        # A last card wins only if its call is right, so there a slip that got by would have to be taken back.
        if prompt and game.hands[game.player] and lot.random() < self._slips:
            slip = lot.choice(["wrong"] * 3 + ["late"] + ["um"] * (self.rules.fillers and "um" in voice))
            if slip == "wrong":
                likely = [prompt.card.colour, prompt.card.hat, *in_order(game.forbidden), CLUCK]
                tempting = map(parra, in_order(game.forbidden)) if due.rule is Rule.PARRA else filter(None, likely)
                words = [lot.choice([str(call) for call in tempting if call not in due.calls])]
            elif slip == "late":
                after = self.rules.limit + _LATE
            else:
                words.insert(0, "um")
        window = Window(0.0, sounds=tuple(typed_sounds(" ".join(words), after)))
        ruling = rule_answer(window, due, self.rules, after + self.rules.limit, closed=True)
        sound = np.concatenate([np.pad(voice[word], (round(_BREATH * RATE), 0)) for word in words])
        return _Line(after, words, sound[round(_BREATH * RATE) :], ruling)

    def _ruling(self, window: Window) -> Ruling | None:
        return self._race(window) if self.shouts else super()._ruling(window)

    def _race(self, window: Window) -> Ruling | None:
        """The voices' shouts cover the player's, so whatever is made out under them is taken for it."""
        mine = [
            replace(sound, kind=Kind.CALL, text=PARRATTLE)
            for sound in window.answers()
            if is_shout(sound)
            or (
                sound.kind is not Kind.NOISE
                and any(own.start < sound.end and sound.start < own.end for own in window.playback)
            )
        ]
        if not mine and not window.ran_out(self.rules.limit, self.now, closed=False):
            return None
        theirs = [
            Heard.of(Kind.CALL, PARRATTLE, (at := window.shown + after), at, at, channel=seat)
            for seat, after in self.shouts.items()
        ]
        unclear = any(not sound.sure and sound.kind is not Kind.NOISE for sound in window.answers())
        # Under one voice a shout is too late anyway. Under several it may have beaten the slowest.
        drowned = len(theirs) > 1 and self.learner.ears().delay is not None
        if not mine and (unclear or drowned or window.deaf):
            return Ruling(Verdict.UNSURE, "I could not make out your shout.")
        everyone = replace(window, sounds=(*mine[:1], *theirs), playback=())
        ruling = rule_race(everyone, self._names, [self.rules] * len(self._names), self.now)
        start = mine[0].start if mine else None
        verdict = ruling.verdict if _YOU in ruling.losers else Verdict.FAIR
        reason = ruling.reason if verdict is Verdict.FOUL else None
        return replace(ruling, verdict=verdict, reason=reason, heard=PARRATTLE if mine else None, start=start)

    def _rule(self, ruling: Ruling) -> None:
        if self._line and ruling.verdict is not Verdict.FAIR:
            self._line.said = True
        super()._rule(ruling)
        if ruling.verdict is Verdict.FOUL:
            self.banner = replace(self.banner, title="You take the pile" if len(ruling.losers) < 2 else "A tie")
        elif ruling.verdict is Verdict.FAIR and self.shouts:
            self._leaves = self.learner.ears().now() + READING + self._pace
        elif ruling.verdict is Verdict.FAIR:
            self._leaves = self.learner.ears().now() + min(GLANCE, self._pace)

    def _choose(self, action: str) -> None:
        if action == "foul":
            self._accuse()
        elif self.phase == "swap":
            self.game = swap(self.game, Colour(action.removesuffix(" out")))
            self._note(Banner(f"{listed(in_order(self.game.forbidden)).capitalize()} are forbidden", tone="swap"), None)
        else:
            super()._choose(action)

    def _accuse(self) -> None:
        assert self._line and self._line.ruling
        ruling, seat = self._line.ruling, self.game.player
        if ruling.verdict is Verdict.FOUL:
            self._catches["caught"] += 1
            self._note(Banner(f"Caught! {self._names[seat]} takes the pile", ruling.why, "fair"), Cue.FAIR)
        else:
            self._note(Banner("That was right: you take the pile", self.due.why, "foul"), Cue.FOUL)
        self.game = take_piles(self.game, [seat if ruling.verdict is Verdict.FOUL else _YOU])

    def _let_pass(self) -> None:
        assert self._line and self._line.ruling
        ruling, game, call = self._line.ruling, self.game, self._line.words[-1]
        # A wrong call that stands swaps nothing, and is what a speech bubble has to copy.
        stands = pass_turn(replace(game, previous=frozenset({call})))
        self.game = accept(game, self.due, call) if call in self.due.calls else stands
        if ruling.verdict is Verdict.FOUL:
            self._catches["missed"] += 1
            self._note(Banner(f"{self._names[game.player]} got away with {quoted(call)}", ruling.why, "unsure"), None)
        else:
            self._deal()

    def _note(self, banner: Banner, cue: Cue | None, sound: Audio | None = None) -> None:
        self.phase = "note"
        self._tell(replace(banner, choices={"next": "Next"}), cue, READING + GLANCE * bool(banner.text), sound)


def start_bout(
    learner: Learner, pack: Pack, opponents: int, pace: float = PACE, seed: int | None = None, slips: float = SLIPS
) -> Bout:
    """The pack's own voices come first, and the starter pack's fill the other seats."""
    if not 1 <= opponents <= MOST_OPPONENTS:
        raise RefereeError(f"There can be from 1 to {MOST_OPPONENTS} opponents, not {opponents}.")
    if not PACES[0] <= pace <= PACES[1]:
        raise RefereeError(f"The opponents' pace is from {PACES[0]} to {PACES[1]} seconds, not {pace:g}.")
    voices = [*pack.voices.values(), *Shelf().read(STARTER).voices.values()][:opponents]
    sounds = [{said: read_sound(path) for said, path in voice.items()} for voice in voices]
    return Bout(learner, sounds, pace, slips, random.Random(seed))
