"""One player's answer to one position, live or recorded: a turn of a match, but with no card laid on a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from referee.core.errors import RefereeError, system_cause
from referee.core.events import Heard, Kind
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.window import Window
from referee.games.parrattle.practice.packs import SOUND_FILES, Prompt
from referee.games.parrattle.rules.calls import Due
from referee.games.parrattle.rules.cards import CLUCK
from referee.games.parrattle.rules.evidence import is_knock
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import UNCLEAR, Reason, Ruling, Verdict
from referee.games.parrattle.rules.transcript import DOUBLE_CLUCK
from referee.games.parrattle.soundtrack import Soundtrack
from referee.games.parrattle.turns import Known, OpenTurn, Turn


@dataclass(frozen=True)
class _Prompted(Known):
    limit: float
    early: Sequence[Heard]

    def review(self, ruling: Ruling, due: Due, window: Window) -> tuple[Ruling, Due]:
        """There may have been an answer although a match would have heard none."""
        if ruling.reason not in (Reason.HESITATION, Reason.SLOWEST) or ruling.start is not None:
            return ruling, due
        cluck = CLUCK in due.calls
        # A match puts an early knock down to the card. Here no card is laid.
        if cluck and any(is_knock(sound) and window.in_time(sound, self.limit) for sound in window.answers()):
            return Ruling(Verdict.UNSURE, UNCLEAR), due
        for sound in self.early:
            maybe = not sound.sure and (cluck or sound.kind is not Kind.NOISE)
            if (maybe or sound.call) and sound.start <= window.shown + window.reaction:
                return Ruling(Verdict.UNSURE, Message("parrattle-why-too-soon")), due
        return ruling, due


def asked(
    prompt: Prompt, player: Player[HouseRules], window: Window, early: Sequence[Heard] = (), number: int = 1
) -> OpenTurn[Prompt]:
    """`early` is what was heard before the clock ran, such as over the recorded prompt."""
    cards = _Prompted(prompt.card, prompt.due(player.rules.identical_animals), player.rules.limit, early)
    return OpenTurn(number, 0, [player], cards, prompt, window)


def is_final(ruling: Ruling, heard_up_to: float) -> bool:
    """A match takes a fair verdict back when a second cluck follows. Practice waits for one instead."""
    wait = DOUBLE_CLUCK[1] if ruling.heard == CLUCK else 0.0
    return ruling.verdict is not Verdict.FAIR or heard_up_to > (ruling.start or 0) + wait


def grade(number: int, prompt: Prompt, track: Soundtrack, player: Player[HouseRules]) -> Turn[Prompt]:
    """A recorded answer, timed from its start."""
    return track.play(asked(prompt, player, Window(0.0), track.sounds, number), track.end)


def find_answers(folder: Path, prompts: Sequence[Prompt]) -> list[Path]:
    """Each prompt's answer. All are looked for first, so that a missing one is known before any listening."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() in SOUND_FILES)
    except OSError as error:
        raise RefereeError("practice-answers-unreadable", folder=folder, cause=system_cause(error).lower()) from None
    found: dict[int, Path] = {}
    for path in files:
        if re.fullmatch(r"[0-9]{1,9}", path.stem):
            found.setdefault(int(path.stem), path)
    if missing := [number for number in range(1, len(prompts) + 1) if number not in found]:
        raise RefereeError("practice-answers-missing", folder=folder, row=missing[0], more=len(missing) - 1)
    return [found[number] for number in range(1, len(prompts) + 1)]
