"""A whole game against recorded voices.

The referee judges the player, and the player judges the voices: it keeps quiet about their slips until the next card
is due.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from referee.audio.chimes import Cue
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE, Heard, Kind
from referee.core.messages import Message, listed
from referee.core.players import player_id, same_name
from referee.games.parrattle.practice.packs import Pack, Prompt, read_sound
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.session import GLANCE, NEXT, READING, START, Session
from referee.games.parrattle.practice.shelf import STARTER, Shelf, voiced_in
from referee.games.parrattle.practice.views import PAWN_OUT, Banner, BoutView, CatchesView, Choice, HandView, Phase
from referee.games.parrattle.practice.voices import Line, Opponent, chorus
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import PARRATTLE, Colour, in_order, quoted, word
from referee.games.parrattle.rules.game import accept, deal, lay, pass_turn, swap, take_piles
from referee.games.parrattle.rules.race import as_shout, is_shout
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.setup import full_deck
from referee.games.parrattle.turns import OpenTurn, Turn
from referee.store.progress import Attempt

MOST_OPPONENTS = 3
PACE, PACES = 1.3, (0.4, 2.5)
"""Seconds that a voice usually takes over a card, and the least and most that can be set."""
CARDS_EACH = 8
"""Unless a house rule says otherwise: a game of a few minutes."""
SLIPS = 0.15
"""The share of a voice's calls that are fouls: about one a hand."""
_TO_CATCH = 0.8
"""Seconds, on top of the pace, from the end of a voice's call to the next card."""
_YOU = 0
_NAMES = Message("practice-east"), Message("practice-south"), Message("practice-west"), Message("practice-north")


class Bout(Session):
    def __init__(self, learner: Learner, opponents: Sequence[Opponent], pace: float, rng: random.Random) -> None:
        title = Message("practice-game-against", players=listed(one.player.name for one in opponents))
        intro = Banner(title, Message("practice-game-how"), "cards", (START,))
        super().__init__(learner, "game", Message("practice-game"), intro)
        self._players = [learner.player, *(one.player for one in opponents)]
        self._opponents, self._pace, self._rng = dict(enumerate(opponents, 1)), pace, rng
        deck, pawns = rng.sample(full_deck(), len(full_deck())), frozenset(rng.sample(list(Colour), 2))
        self.game = deal(deck, len(self._players), self.rules.cards_each or CARDS_EACH, pawns)
        self.shouts: dict[int, float] = {}
        """In a race, each voice's seconds from the card."""
        self._line: Line | None = None
        self._caught = self._missed = 0

    def view(self) -> BoutView:
        game, line = self.game, self._line
        # Remembering the call before is part of the game.
        view = replace(super().view(), forbidden=in_order(game.forbidden), previous=None)
        if line and line.said and line.ruling:
            view = replace(view, heard=" ".join(line.words))
        return BoutView(
            **vars(view),
            seats=[HandView(player.name, len(hand)) for player, hand in zip(self._players, game.hands, strict=True)],
            up=game.player if game.winner is None else game.winner,
            catches=CatchesView(self._caught, self._missed),
            side=(len(game.laid) - 1) % 2 if game.laid else 0,
        )

    def shown(self, showing: int, time: float) -> None:
        super().shown(showing, time)
        if self.phase is Phase.LISTENING and self._line and self._line.ruling:
            self.phase = Phase.WATCHING

    def tick(self) -> None:
        card_up = self.phase in (Phase.LISTENING, Phase.WATCHING, Phase.VERDICT) and not self._paused
        if card_up and self._line and not self._line.said:
            self._speak(self._line)
        super().tick()

    @property
    def _caller(self) -> str:
        return self._players[self.game.player].name

    def _resume(self) -> None:
        """What a voice has called stays called, and can still be caught. What it has yet to call stays the same."""
        line, banner = self._line, self.banner
        if self.phase is Phase.WATCHING and line and line.said:
            self._pacer.restart(self.learner.ears().now())
        elif self.phase is Phase.WATCHING and line and banner.choices:
            # Its time had run out already, so its late call comes at once.
            line.after = 0.0
        elif self.phase is Phase.WATCHING:
            super()._resume()
            self._line = line
        else:
            super()._resume()

    def _speak(self, line: Line) -> None:
        ears, delay = self.learner.ears(), self._question.delay
        waited = ears.now() - self._question.shown
        if waited >= line.after - delay:
            line.said = True
            ears.play(line.sound)
            if line.ruling:
                self._pacer.restart(ears.now() + delay + len(line.sound) / RATE)
                self._stays = self._pace + _TO_CATCH
        if line.ruling and (line.said or waited > self.rules.limit):
            self.banner = replace(self.banner, choices=((Choice.FOUL, Message("practice-game-catch")),))

    def _advance(self, attempt: Attempt | None) -> None:
        game, ruling = self.game, self.ruling
        if self.phase is Phase.WATCHING:
            self._let_pass()
            return
        if self.phase is Phase.VERDICT and ruling:
            if self.shouts:
                self.game = take_piles(game, ruling.losers or [max(self.shouts, key=self.shouts.__getitem__)])
            elif ruling.verdict is Verdict.FAIR:
                self.game = accept(game, self.due, ruling.heard)
            else:
                self.game = take_piles(game, [_YOU])
        self._deal()

    def _deal(self) -> None:
        game, self._line, self.shouts = self.game, None, {}
        if game.winner == _YOU:
            self._finish(Banner(Message("practice-game-won"), Message("practice-game-won-text"), "crown"))
        elif game.winner is not None:
            self._finish(Banner(Message("practice-game-lost", player=self._players[game.winner].name), tone="cards"))
        elif game.swap_in and game.player == _YOU:
            pawns = in_order(game.forbidden)
            choices = tuple((PAWN_OUT[pawn], Message("practice-game-out", colour=word(pawn))) for pawn in pawns)
            title = Message("practice-game-in", colour=word(game.swap_in))
            self.phase = Phase.SWAP
            self._tell(Banner(title, Message("practice-game-which-out"), "swap", choices))
        elif game.swap_in:
            out = self._rng.choice(in_order(game.forbidden))
            title = Message("practice-game-swap", player=self._caller, into=word(game.swap_in), out=word(out))
            self._note(Banner(title, tone="swap"), sound=self._opponents[game.player].sounds.get(f"{out}-out"))
            self.game = swap(game, out)
        else:
            self.game = lay(game)
            self._put(Prompt.of(self.game))

    def _show(self, sound: Audio | None) -> None:
        super()._show(sound)
        seat = self.game.player
        if self.due.rule is Rule.RACE:
            self.shouts = {seat: opponent.time() for seat, opponent in self._opponents.items()}
            self._line = chorus(self._opponents, self.shouts)
        elif seat != _YOU:
            # A last card wins only if its call is right, so there a slip that got by would have to be taken back.
            self._line = self._opponents[seat].answer(Prompt.of(self.game), may_slip=bool(self.game.hands[seat]))
        # The banner must not give a race away.
        self.banner = Banner(Message("practice-game-call", yours=seat == _YOU, player=self._caller))

    def _rule(self, turn: OpenTurn[Prompt]) -> Turn[Prompt] | None:
        return self._race(turn) if self.shouts else super()._rule(turn)

    def _race(self, turn: OpenTurn[Prompt]) -> Turn[Prompt] | None:
        """The voices' shouts cover the player's, so whatever is made out under them is taken for it."""
        window = turn.window
        assert window
        speech = [sound for sound in window.answers() if sound.kind is not Kind.NOISE]
        mine = [
            as_shout(sound)
            for sound in speech
            if is_shout(sound) or any(own.start < sound.end and sound.start < own.end for own in window.playback)
        ]
        if not mine and not window.ran_out(self.rules.limit, self.now, closed=False):
            return None
        # Under one voice a shout is too late anyway. Under several it may have beaten the slowest.
        drowned = len(self.shouts) > 1 and self.learner.ears().delay is not None
        if not mine and (drowned or window.deaf or not all(sound.sure for sound in speech)):
            return turn.ruled(Ruling(Verdict.UNSURE, Message("practice-game-shout-unclear")))
        starts = {seat: window.shown + after for seat, after in self.shouts.items()}
        theirs = [Heard(Kind.CALL, at, at, at, channel=seat, call=PARRATTLE) for seat, at in starts.items()]
        race = turn.unruled().timed(window.shown, (*mine[:1], *theirs), self._players, self.now)
        # The verdict and the time that are shown and counted are the player's own.
        own = replace(race.ruling, heard=PARRATTLE if mine else None, start=mine[0].start if mine else None)
        return replace(race, ruling=own if _YOU in own.losers else replace(own, verdict=Verdict.FAIR, reason=None))

    def _conclude(self, turn: Turn[Prompt]) -> None:
        super()._conclude(turn)
        ruling = turn.ruling
        if ruling.verdict is Verdict.FAIR:
            self._stays = READING + self._pace if self.shouts else min(GLANCE, self._pace)
        elif self._line:
            self._line.said = True
        if ruling.verdict is Verdict.FOUL:
            self.banner = replace(self.banner, title=Message("practice-game-foul", tie=len(ruling.losers) > 1))

    def _choose(self, choice: Choice) -> None:
        if choice is Choice.FOUL:
            self._accuse()
        elif self.phase is Phase.SWAP:
            self.game = swap(self.game, next(pawn for pawn, out in PAWN_OUT.items() if out is choice))
            pawns = listed(map(word, in_order(self.game.forbidden)))
            self._note(Banner(Message("practice-game-forbidden", colours=pawns), tone="swap"))
        else:
            super()._choose(choice)

    def _accuse(self) -> None:
        assert self._line and self._line.ruling
        ruling = self._line.ruling
        if ruling.verdict is Verdict.FOUL:
            self._caught += 1
            self._note(Banner(Message("practice-game-caught", player=self._caller), ruling.why, "fair"), Cue.FAIR)
            self.game = take_piles(self.game, [self.game.player])
        else:
            self._note(Banner(Message("practice-game-false-catch"), self.due.why, "foul"), Cue.FOUL)
            self.game = take_piles(self.game, [_YOU])

    def _let_pass(self) -> None:
        assert self._line and self._line.ruling
        ruling, game, caller, call = self._line.ruling, self.game, self._caller, self._line.words[-1]
        # A wrong call that stands swaps nothing, and is what a speech bubble has to copy.
        stands = pass_turn(replace(game, previous=frozenset({call})))
        self.game = accept(game, self.due, call) if call in self.due.calls else stands
        if ruling.verdict is Verdict.FOUL:
            self._missed += 1
            title = Message("practice-game-got-away", player=caller, call=quoted(call))
            self._note(Banner(title, ruling.why, "unsure"))
        else:
            self._deal()

    def _note(self, banner: Banner, cue: Cue | None = None, sound: Audio | None = None) -> None:
        self.phase = Phase.NOTE
        self._tell(replace(banner, choices=(NEXT,)), cue, READING + GLANCE if banner.text else READING, sound)


def start_bout(
    learner: Learner, pack: Pack, opponents: int, pace: float = PACE, seed: int | None = None, slips: float = SLIPS
) -> Bout:
    """The pack's own voices come first, and the starter pack's fill the other seats. All have the player's rules."""
    if not 1 <= opponents <= MOST_OPPONENTS:
        raise RefereeError("practice-opponents-count", most=MOST_OPPONENTS, count=opponents)
    if not PACES[0] <= pace <= PACES[1]:
        raise RefereeError("practice-opponents-pace", least=PACES[0], most=PACES[1], pace=f"{pace:g}")
    names = [name for name in map(str, _NAMES) if not same_name(name, learner.player.name)]
    packs = (voiced_in(one, learner.player.language) for one in (pack, Shelf().read(STARTER)))
    voices = [voice for one in packs for voice in one.opponents]
    rng, seated = random.Random(seed), []
    for name, voice in zip(names[:opponents], voices, strict=False):
        sounds = {said: read_sound(path) for said, path in voice.items()}
        seated.append(Opponent(replace(learner.player, id=player_id(name), name=name), sounds, pace, slips, rng))
    return Bout(learner, seated, pace, rng)
