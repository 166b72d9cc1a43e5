"""`referee doctor`: tries each thing that a game needs from the computer, and gives the cure for what fails."""

import argparse
import logging
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING

from referee.catalog import store
from referee.catalog.folders import cache_folder, user_folder
from referee.catalog.models import known_models, voice_model
from referee.console.options import Commands, add_mic_option
from referee.console.output import complain, plain, save_new, words
from referee.core import libraries
from referee.core.catalogue import current_language
from referee.core.errors import RefereeError, system_cause
from referee.core.messages import Message, Value, listed
from referee.core.vocabulary import Vocabulary
from referee.hearing.engines import ENGINES, MODELS
from referee.ui.cli.check import report

if TYPE_CHECKING:
    from referee.audio.devices import Role
    from referee.hearing.soundcheck import Finding

LISTEN = 1.5
"""Seconds that the microphone is tried for."""
SPARE = 100e6
"""Bytes of free space that are ample for a night's matches and their kept sound."""
VOICE_PATIENCE = 30.0
"""Seconds that Piper may take to start on a slow disk."""


class _Fault(Exception):
    """What a trial found: the ids of two messages, and the values for both."""

    def __init__(self, text: str, cure: str, /, **values: Value) -> None:
        self.text, self.cure = Message(text, **values), Message(cure, **values)


def register(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help=words("main-doctor"))
    add_mic_option(parser)
    parser.add_argument("--speaker", metavar="NAME", help=words("main-doctor-speaker"))
    parser.add_argument("--json", action="store_true", help=words("main-doctor-json"))
    parser.add_argument("--report", nargs="?", const="", metavar="FILE", help=words("main-doctor-report"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    shown, kept = tee(_findings(args))
    status = report(shown, args.json)
    if args.report is not None:
        from referee.ui.cli.bug_report import bug_report

        path = Path(args.report or time.strftime("referee-report-%Y%m%d-%H%M%S.txt")).absolute()
        save_new(path, bug_report(kept).encode(errors="replace"))
        written = Message("doctor-report", path=path)
        if args.json:
            complain(written)
        else:
            print(plain(written))
    return status


def _libraries() -> Message:
    for name in libraries.NAMES:
        libraries.load(name)
    return Message("doctor-libraries")


def _devices() -> Message:
    from referee.audio.devices import devices

    def named(role: "Role") -> Message:
        found = [Message("sound-device", number=device.number, name=device.name) for device in devices(role)]
        return listed(found, "comma") if found else Message("doctor-none")

    return Message("doctor-devices", microphones=named("microphone"), loudspeakers=named("loudspeaker"))


def _microphone(wish: str | None) -> Message:
    from referee.audio.devices import PERMISSION
    from referee.audio.microphone import Microphone
    from referee.match.ears import Ears

    with Ears(Microphone(wish), None, Vocabulary({}), lambda event: None) as ears:
        while ears.received < LISTEN and not ears.deaf:
            time.sleep(0.05)
        if ears.deaf or not ears.recent(0, ears.received).any():
            raise _Fault("doctor-mute", "doctor-mute-cure", name=ears.name, permission=PERMISSION)
        return listed([Message("doctor-microphone", name=ears.name), *ears.warnings], "space")


def _loudspeaker(wish: str | None) -> Message:
    from referee.audio.chimes import Cue, chime
    from referee.audio.loudspeaker import Loudspeaker

    speaker = Loudspeaker(wish)
    speaker.play(chime(Cue.CORRECTED), lambda moment: None)
    while speaker.playing:
        time.sleep(0.05)
    speaker.close()
    if speaker.trouble:
        raise RefereeError(speaker.trouble)
    return Message("doctor-loudspeaker", name=speaker.name)


def _model(name: str) -> Message:
    model = known_models()[name]
    if not store.folder_of(model).exists():
        raise _Fault("doctor-not-fetched", "doctor-not-fetched-cure", name=name)
    if not store.is_whole(model, thorough=True):
        raise _Fault("doctor-damaged", "doctor-damaged-cure", name=name)
    return Message("doctor-whole", name=name)


def _songs() -> Message:
    from referee.hearing.songs import MODELS

    if not store.folder_of(model := known_models()[MODELS[ENGINES[0]]]).exists():
        return Message("doctor-songs-later", name=model.name, megabytes=round(model.size / 1e6))
    return _model(model.name)


def _voice() -> Message:
    from referee.table.voice import NO_PIPER, Voice, has_piper

    if not has_piper():
        raise RefereeError(NO_PIPER)
    _model(voice_model(current_language()))
    voice = Voice(current_language())
    sound = voice.say(str(Message("doctor-spoken")), VOICE_PATIENCE)
    voice.close()
    if sound is None:
        raise RefereeError(voice.note) if voice.note else _Fault("doctor-no-answer", "doctor-no-answer-cure")
    return Message("doctor-voice")


def _disk(folder: Path, variable: str) -> Message:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        raise _Fault(
            "doctor-unwritable", "doctor-unwritable-cure", folder=folder, cause=system_cause(error), variable=variable
        ) from error
    if free < SPARE:
        raise _Fault("doctor-full", "doctor-full-cure", folder=folder, megabytes=round(free / 1e6), variable=variable)
    return Message("doctor-free", folder=folder, gigabytes=free / 1e9)


def _findings(args: argparse.Namespace) -> Iterator["Finding"]:
    from referee.hearing.soundcheck import Finding

    trials: dict[str, Callable[[], Message]] = {
        "portaudio": _devices,
        "microphone": lambda: _microphone(args.mic),
        "loudspeaker": lambda: _loudspeaker(args.speaker),
        "libraries": _libraries,
        "model": lambda: _model(MODELS[ENGINES[0]]),
        "songs": _songs,
        "voice": _voice,
        "matches": lambda: _disk(user_folder(), "REFEREE_HOME"),
        "cache": lambda: _disk(cache_folder(), "REFEREE_CACHE"),
    }
    told = set()
    for topic, trial in trials.items():
        failed = Message("doctor-failed", topic=topic)
        try:
            yield Finding(topic, True, trial())
        except _Fault as fault:
            yield Finding(topic, False, fault.text, fault.cure)
        except RefereeError as error:
            # Without PortAudio, three trials fail in the same words.
            if error.message not in told:
                told.add(error.message)
                yield Finding(topic, False, failed, error.message)
        except Exception:
            # A bug is when the other findings, and the report, are needed most.
            logging.getLogger(__name__).exception("The trial of %s failed", topic)
            yield Finding(topic, False, failed, Message("main-fault"))
