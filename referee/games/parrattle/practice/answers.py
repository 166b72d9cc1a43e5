"""Rules on one player's answer to one position, live or recorded, by the rules of a match."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from referee.core.errors import RefereeError
from referee.core.events import Heard, Kind
from referee.core.window import Window
from referee.games.parrattle.judge import Soundtrack
from referee.games.parrattle.practice.packs import SOUND_FILES, Prompt
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CLUCK
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.race import is_shout, rule_race
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.rules.turn import DOUBLE_CLUCK, is_knock, rule_turn
from referee.games.parrattle.turns import Turn

UNCLEAR = Ruling(Verdict.UNSURE, "I could not make out the call.")
_TOO_SOON = Ruling(Verdict.UNSURE, "I may have heard a call before the clock had started.")


def _is_call(sound: Heard) -> bool:
    return sound.kind in (Kind.CALL, Kind.CLUCK)


def _race_alone(window: Window, due: Due, rules: HouseRules, heard_up_to: float, closed: bool) -> Ruling | None:
    """Other words only cost time, so there is no miss until the time is up."""
    answers = window.answers()
    if not closed and not any(map(is_shout, answers)) and not window.ran_out(rules.limit, heard_up_to, closed):
        return None
    said = next((sound for sound in answers if _is_call(sound)), None)
    # A recorded answer that holds another call is all the answer that there is.
    ruling = rule_race(window, ["You"], [rules], math.inf if said else heard_up_to)
    if ruling.verdict is Verdict.FAIR:
        return ruling
    if ruling.verdict is Verdict.UNSURE or window.deaf:
        return UNCLEAR
    why = f"{due.why.removesuffix('.')} within {rules.limit:g} second{'s' * (rules.limit != 1)}."
    return replace(ruling, why=why, heard=said.text if said else None, start=said.start if said else None)


def _doubt(window: Window, due: Due, rules: HouseRules, early: Iterable[Heard]) -> Ruling | None:
    """Why there may have been an answer although a match would have heard none."""
    cluck = CLUCK in due.calls
    # A match puts an early knock down to the card. Here no card is laid.
    if cluck and any(is_knock(sound) and window.in_time(sound, rules.limit) for sound in window.answers()):
        return UNCLEAR
    for sound in early:
        maybe = not sound.sure and (cluck or sound.kind is not Kind.NOISE)
        if (maybe or _is_call(sound)) and sound.start <= window.shown + window.reaction:
            return _TOO_SOON
    return None


def rule_answer(
    window: Window, due: Due, rules: HouseRules, heard_up_to: float, closed: bool = False, early: Iterable[Heard] = ()
) -> Ruling | None:
    """None until the ruling is final. `early` is what was heard before the clock ran, such as over the prompt."""
    ruling = (_race_alone if due.rule is Rule.RACE else rule_turn)(window, due, rules, heard_up_to, closed)
    if ruling is None:
        return None
    if ruling.verdict is Verdict.FAIR and not closed:
        # A match takes a fair verdict back when a second cluck follows. Here it is simpler to wait for one.
        settled = (ruling.start or 0) + DOUBLE_CLUCK[1] * (ruling.heard == CLUCK)
        return ruling if heard_up_to > settled else None
    if ruling.reason in (Reason.HESITATION, Reason.SLOWEST) and ruling.start is None:
        return _doubt(window, due, rules, early) or ruling
    return ruling


def grade(number: int, prompt: Prompt, track: Soundtrack, rules: HouseRules) -> Turn[Prompt]:
    """A recorded answer, timed from its start."""
    window, due = Window(0.0, sounds=tuple(track.sounds)), prompt.due(rules.identical_animals)
    ruling = rule_answer(window, due, rules, track.end, closed=True, early=track.sounds)
    if track.dead or not ruling:
        ruling = Ruling(Verdict.UNSURE, "The recording has no sound, so I cannot tell.")
    ruling = track.unless_lost(ruling, 0.0, rules.limit)
    return Turn(number, 0, prompt.card, due, window, rules.limit, ruling, prompt)


def find_answers(folder: Path, prompts: Sequence[Prompt]) -> list[Path]:
    """Each prompt's answer. All are looked for first, so that a missing one is known before any listening."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() in SOUND_FILES)
    except OSError as error:
        cause = (error.strerror or "unreadable").lower()
        raise RefereeError(f"{folder}: {cause}. Name the folder with 1.wav, 2.wav and so on.") from None
    found: dict[int, Path] = {}
    for path in files:
        if re.fullmatch(r"[0-9]{1,9}", path.stem):
            found.setdefault(int(path.stem), path)
    if missing := [number for number in range(1, len(prompts) + 1) if number not in found]:
        first, more = missing[0], f" ({len(missing) - 1} more are missing too)" * (len(missing) > 1)
        raise RefereeError(f"{folder}: there is no answer to row {first}{more}. Add {first}.wav or {first}.flac.")
    return [found[number] for number in range(1, len(prompts) + 1)]
