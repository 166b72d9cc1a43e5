"""The flags that several commands share, and what they open."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from referee.catalog.models import Progress
from referee.console.output import words
from referee.core.events import Event
from referee.core.messages import Message
from referee.core.vocabulary import Vocabulary
from referee.hearing.engines import ENGINES, open_recogniser

if TYPE_CHECKING:
    from referee.audio.loudspeaker import Loudspeaker
    from referee.hearing.recogniser import Recogniser
    from referee.match.ears import Ears

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    about = words("options-engine", default=ENGINES[0])
    parser.add_argument("--engine", type=str.lower, choices=ENGINES, default=ENGINES[0], help=about)
    parser.add_argument("--model", type=Path, metavar="FOLDER", help=words("options-model"))


def add_mic_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic", metavar="NAME", help=words("options-mic"))


def add_speaker_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--speaker", metavar="NAME", help=words("options-speaker"))


def add_per_player_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic-per-player", action="store_true", help=words("options-mic-per-player"))


def add_live_options(parser: argparse.ArgumentParser) -> None:
    add_mic_option(parser)
    parser.add_argument("--no-mic", action="store_true", help=words("options-no-mic"))
    add_speaker_option(parser)
    parser.add_argument("--announce", choices=("off", "sounds", "brief", "full"), help=words("options-announce"))


@contextmanager
def progress_bar(title: Message | str) -> Iterator[Progress]:
    """It appears only on a terminal, and only if there is something to fetch."""
    with ExitStack() as stack:
        bar = None

        def show(done: int, total: int) -> None:
            nonlocal bar
            if not sys.stderr.isatty():
                return
            if bar is None:
                from rich import console, progress

                columns = "{task.description}", progress.BarColumn(), progress.DownloadColumn()
                bar = progress.Progress(
                    *columns, progress.TimeRemainingColumn(), console=console.Console(stderr=True), transient=True
                )
                stack.enter_context(bar).add_task("")
            text = str(Message("options-progress", title=title, fetching=done < total))
            bar.update(bar.task_ids[0], description=text, completed=done, total=total)

        yield show


def recogniser_from(args: argparse.Namespace, vocabulary: Vocabulary, progress: Progress | None = None) -> "Recogniser":
    with progress_bar(Message("options-speech-model")) as bar:

        def both(done: int, total: int) -> None:
            bar(done, total)
            if progress:
                progress(done, total)

        return open_recogniser(vocabulary, args.engine, args.model, both)


def speaker_from(args: argparse.Namespace) -> "Loudspeaker | None":
    from referee.audio.devices import NoDeviceError
    from referee.audio.loudspeaker import Loudspeaker

    try:
        return Loudspeaker(args.speaker, wait=True)
    except NoDeviceError:
        return None


def ears_from(
    args: argparse.Namespace,
    vocabulary: Vocabulary,
    emit: Callable[[Event], object],
    *,
    start: float = 0.0,
    players: range = range(1),
    progress: Progress | None = None,
) -> "Ears":
    """Ears that are not yet started. Without a microphone they only keep time, and `deaf` says why.

    With `players`, as many of the device's inputs as that range allows are held apart.
    """
    from referee.audio import devices
    from referee.audio.microphone import Microphone, Search
    from referee.audio.sources import Silent
    from referee.match.ears import Ears

    try:
        if args.no_mic:
            raise devices.NoDeviceError("options-mic-off")
        # Wrong names are refused before a download, not after it.
        device = devices.choose("microphone", args.mic)
        if args.speaker:
            devices.choose("loudspeaker", args.speaker)
        recogniser = recogniser_from(args, vocabulary, progress)
        microphone = Microphone(args.mic, start=start, players=max(players[0], min(device.channels, players[-1])))
    except devices.NoDeviceError as error:
        search = None if args.no_mic else Search(args.mic, players[0])
        return Ears(Silent(start, error.message), None, vocabulary, emit, speaker_from(args), search)
    return Ears(microphone, recogniser, vocabulary, emit, speaker_from(args))
