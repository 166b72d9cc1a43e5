"""How a play becomes a turn.

Every play, fair or not, is a `Turn` that remembers the game before it. So a second number in the same breath, a
correction and an overruling are all one thing: go back to a turn, and rule on it again.
"""

from dataclasses import replace

from referee.core.events import Heard
from referee.core.messages import Message
from referee.core.views import HeardView
from referee.games.pug_party.rules.cards import Act, Play, in_words
from referee.games.pug_party.rules.game import Game
from referee.games.pug_party.rules.ruling import Ruling, Verdict, holds, rule
from referee.games.pug_party.state import Opening, Position, State, Turn

ONE_PLAY = 0.4
"""Seconds. Numbers that are closer than this are one player's play. From the rules."""
AFTER_NO = 1.0
"""Seconds from a "no" within which a play corrects the last one. A comma is half that; a groan of "no!" and then the
next player's card take longer."""
AFTERTHOUGHT = 1.0
"""Seconds within which "pick up" only repeats what took the pile, as in "I can't. Pick up." Gathering takes longer."""


def with_turn(state: State, old: Turn | None, ruling: Ruling, sounds: tuple[HeardView, ...], **marks: bool) -> State:
    """Adds a turn, or puts one in the place of `old` and drops all that came after it."""
    earlier, before = (state.turns[: old.number - 1], old.before) if old else (state.turns, state.game)
    after = ruling.after
    turn = Turn(
        number=len(earlier) + 1,
        before=before,
        play=ruling.play,
        verdict=ruling.verdict,
        reason=ruling.reason,
        why=ruling.why,
        expected=before.pile.fitting,
        takes_pile=ruling.takes_pile,
        cleared=ruling.cleared,
        went_out=before.player in after.out,
        next=after.player if after.loser is None else None,
        pile=len(after.pile.cards),
        direction=after.pile.direction,
        sounds=sounds,
        **marks,
    )
    return State(Position(after, state.position.computers), (*earlier, turn), confusion=state.confusion)


def _ruled(opening: Opening, game: Game, play: Play, sounds: tuple[HeardView, ...]) -> Ruling:
    ruling = rule(game, play, opening.players[game.player].rules.must_play)
    # A doubtful sound whose best reading may be laid is fair. Any other doubt moves no card.
    if ruling.verdict is Verdict.REFUSED and not all(sound.sure for sound in sounds):
        why = Message("pug-party-why-unsure", play=in_words(play), names_cards=isinstance(play, tuple))
        return Ruling(play, Verdict.UNSURE, why, game)
    return ruling


def make(opening: Opening, state: State, play: Play, *sounds: HeardView) -> State:
    if state.game.loser is not None:
        return state
    return with_turn(state, None, _ruled(opening, state.game, play, sounds), sounds, by_computer=state.computers_turn)


def remake(opening: Opening, state: State, old: Turn, play: Play, *sounds: HeardView, corrected: bool) -> State:
    return with_turn(state, old, _ruled(opening, old.before, play, sounds), sounds, corrected=corrected)


def _meant_as_correction(opening: Opening, old: Turn, play: Play) -> bool:
    """After a "no". The next player may say that too, before a play of their own."""
    if play is Act.PICK_UP:  # "No, I can't."
        return not all(sound.sure for sound in old.sounds)
    # A card that was tapped in a dealt hand was not misheard, and one that is not in it is someone else's.
    return opening.mode == "real" or (bool(old.sounds) and (isinstance(play, Act) or holds(old.before, play)))


def _heard(opening: Opening, state: State, heard: Heard, play: Play) -> State:
    sound, no, old = HeardView.of(heard), state.no, state.correctable
    if no and old and heard.start - no.end <= AFTER_NO and _meant_as_correction(opening, old, play):
        return remake(opening, state, old, play, HeardView.of(no), sound, corrected=True)
    if state.spoken:
        last, gap = state.turns[-1], heard.start - state.spoken.end
        if play is Act.PICK_UP and last.takes_pile and gap < AFTERTHOUGHT:
            return state
        if isinstance(play, Act) and play == last.play and gap < ONE_PLAY:
            return state
        if isinstance(play, tuple) and isinstance(last.play, tuple) and gap < ONE_PLAY:
            # Whoever clears the pile goes again, as fast as they like.
            goes_again = last.cleared and play[0] != last.play[0]
            if not goes_again:
                return remake(opening, state, last, last.play + play, *last.sounds, sound, corrected=last.corrected)
    return state if state.computers_turn else make(opening, state, play, sound)


def hear(opening: Opening, state: State, heard: Heard, play: Play) -> State:
    """Takes the sound to be that play: a new one, the rest of the last one, or its correction."""
    after = _heard(opening, state, heard, play)
    return state if after is state else replace(after, spoken=heard)
