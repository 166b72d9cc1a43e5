"""`referee doctor`: tries each thing that a game needs from the computer, and gives the cure for what fails."""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from referee.catalog import store
from referee.catalog.folders import cache_folder, user_folder
from referee.catalog.models import known_models
from referee.console.options import Commands, add_mic_option
from referee.core.errors import RefereeError
from referee.core.vocabulary import Vocabulary
from referee.hearing.engines import ENGINES, MODELS
from referee.ui.cli.check import report

if TYPE_CHECKING:
    from referee.hearing.soundcheck import Finding

LISTEN = 1.5
"""Seconds that the microphone is tried for."""
SPARE = 100e6
"""Bytes of free space that are ample for a night's matches and their kept sound."""
VOICE_PATIENCE = 30.0
"""Seconds that Piper may take to start on a slow disk."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help="check the microphone, loudspeaker, models and disk")
    add_mic_option(parser)
    parser.add_argument("--speaker", metavar="NAME", help="the loudspeaker, by number or by part of its name")
    parser.add_argument("--json", action="store_true", help="one JSON object for each finding")
    parser.set_defaults(run=lambda args: report(_findings(args), args.json))


def _devices() -> str:
    from referee.audio.devices import devices

    listed = [
        f"{role}s: {', '.join(f'{device.number} ({device.name})' for device in devices(role)) or 'none'}"
        for role in ("microphone", "loudspeaker")
    ]
    return f"PortAudio finds {'; '.join(listed)}."


def _microphone(wish: str | None) -> str:
    from referee.audio.devices import PERMISSION
    from referee.audio.microphone import Microphone
    from referee.match.ears import Ears

    with Ears(Microphone(wish), None, Vocabulary({}), lambda event: None) as ears:
        while ears.received < LISTEN and not ears.deaf:
            time.sleep(0.05)
        if ears.deaf or not ears.recent(0, ears.received).any():
            raise RefereeError(f"The microphone {ears.name} gives no sound at all. Unmute it, or {PERMISSION}.")
        return " ".join([f"The microphone {ears.name} hears the room.", *ears.warnings])


def _loudspeaker(wish: str | None) -> str:
    from referee.audio.chimes import Cue, chime
    from referee.audio.loudspeaker import Loudspeaker

    speaker = Loudspeaker(wish)
    speaker.play(chime(Cue.CORRECTED), lambda moment: None)
    while speaker.playing:
        time.sleep(0.05)
    speaker.close()
    if speaker.trouble:
        raise RefereeError(speaker.trouble)
    return f"Three notes were played on {speaker.name}. If you did not hear them, turn the volume up."


def _model(name: str) -> str:
    model = known_models()[name]
    if not store.folder_of(model).exists():
        raise RefereeError(f"{name} is not fetched yet. A game fetches it; `referee models fetch` does so now.")
    if not store.is_whole(model, thorough=True):
        raise RefereeError(f"{name} is damaged. Run `referee models verify`.")
    return f"{name} is whole."


def _songs() -> str:
    from referee.hearing.songs import MODELS

    if not store.folder_of(model := known_models()[MODELS[ENGINES[0]]]).exists():
        return f"{model.name} is not fetched yet. Only Pablo needs it, and fetches its {model.size / 1e6:.0f} MB."
    return _model(model.name)


def _voice() -> str:
    from referee.table.voice import MODEL, NO_PIPER, Voice, has_piper

    if not has_piper():
        raise RefereeError(NO_PIPER)
    _model(MODEL)
    voice = Voice()
    sound = voice.say("The referee is ready", VOICE_PATIENCE)
    voice.close()
    if sound is None:
        raise RefereeError(voice.note or "Piper did not answer. Install it again; games go on without a voice.")
    return "The announcer has its voice."


def _disk(folder: Path, variable: str) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        raise RefereeError(f"{folder} cannot be written ({error.strerror}). Name another in {variable}.") from error
    if free < SPARE:
        raise RefereeError(f"{folder} has only {free / 1e6:.0f} MB free. Make room, or name another in {variable}.")
    return f"{folder} has {free / 1e9:.1f} GB free."


def _findings(args: argparse.Namespace) -> Iterator["Finding"]:
    from referee.hearing.soundcheck import Finding

    trials: dict[str, Callable[[], str]] = {
        "portaudio": _devices,
        "microphone": lambda: _microphone(args.mic),
        "loudspeaker": lambda: _loudspeaker(args.speaker),
        "model": lambda: _model(MODELS[ENGINES[0]]),
        "songs": _songs,
        "voice": _voice,
        "matches": lambda: _disk(user_folder(), "REFEREE_HOME"),
        "cache": lambda: _disk(cache_folder(), "REFEREE_CACHE"),
    }
    told = set()
    for topic, trial in trials.items():
        try:
            yield Finding(topic, True, trial())
        except RefereeError as error:
            # Without PortAudio, three trials fail in the same words.
            if str(error) not in told:
                told.add(str(error))
                cause, stop, cure = str(error).partition(". ")
                yield Finding(topic, False, cause + stop.strip(), cure or None)
