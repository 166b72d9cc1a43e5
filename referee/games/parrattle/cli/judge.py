"""Parrattle's side of `referee judge`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from referee.audio.files import Recording
from referee.console.game_options import rules_from
from referee.console.listening import listen_to
from referee.console.options import recogniser_from
from referee.console.output import print_json, warn
from referee.core.errors import RefereeError
from referee.core.vocabulary import Vocabulary
from referee.games.parrattle import GAME
from referee.games.parrattle.judge import judge
from referee.games.parrattle.soundtrack import Soundtrack, soundtrack, with_a_microphone_each
from referee.games.parrattle.terminal.cards import CardScreen
from referee.games.parrattle.turn_list import read_turns
from referee.games.parrattle.views import verdict_view


def run(args: argparse.Namespace) -> None:
    if not args.turns:
        raise RefereeError("parrattle-error-no-list")
    judge_game(args, args.audio, args.turns, args.players, rules_from(args, GAME), args.mic_per_player)


def _listen(args: argparse.Namespace, audio: Path, microphones: int, words: Vocabulary) -> Soundtrack:
    """With no `microphones`, the channels are one."""
    recording = Recording(audio, separate=microphones > 0)
    if recording.channels < microphones:
        raise RefereeError("parrattle-error-channels", path=audio, players=microphones, channels=recording.channels)
    recogniser = recogniser_from(args, words)
    track = soundtrack(listen_to(recording, recogniser, words), recording)
    return with_a_microphone_each(track, recording, microphones, recogniser, words) if microphones else track


def judge_game(
    args: argparse.Namespace,
    audio: Path | None,
    turn_list: Path,
    names: Sequence[str],
    settings: Sequence[str] = (),
    per_player: bool = False,
) -> None:
    """`args` gives the engine and `--json`."""
    players = GAME.seat(names, settings)
    entries = read_turns(turn_list, [player.name for player in players], recorded=audio is not None)
    if per_player and not audio:
        raise RefereeError("parrattle-error-no-recording")
    words = GAME.words.of(*(player.language for player in players))
    result = judge(entries, players, _listen(args, audio, len(players) if per_player else 0, words) if audio else None)
    for warning in result.warnings:
        warn(warning)
    winner = None if result.winner is None else players[result.winner].name
    if not args.json:
        CardScreen().judgement(result.turns, players, winner)
        return
    for turn in result.turns:
        print_json(vars(verdict_view(turn, players)) | {"card": str(turn.card)})
    if winner:
        print_json({"winner": winner})
