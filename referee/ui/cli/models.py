"""`referee models`: lists, fetches, verifies, removes and installs the large models."""

import argparse
from pathlib import Path

from referee.catalog import store
from referee.catalog.models import Model, known_models, voice_model
from referee.console.options import Commands, progress_bar
from referee.console.output import plain, say, words
from referee.core.catalogue import current_language
from referee.core.errors import RefereeError
from referee.core.messages import Message, listed


def register(commands: Commands) -> None:
    parser = commands.add_parser("models", help=words("models-help-command"))
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(title=words("models-help-actions"), metavar="ACTION")
    actions.add_parser("list", help=words("models-help-list"))
    for name, run, count, text in (
        ("fetch", _fetch, "*", words("models-help-fetch")),
        ("verify", _verify, "*", words("models-help-verify")),
        ("remove", _remove, "+", words("models-help-remove")),
    ):
        action = actions.add_parser(name, help=text)
        action.add_argument("names", nargs=count, metavar="NAME")
        action.set_defaults(run=run)
    action = actions.add_parser("install", help=words("models-help-install"))
    action.add_argument("name", metavar="NAME")
    action.add_argument("folder", type=Path, metavar="FOLDER", help=words("models-help-folder"))
    action.set_defaults(run=_install)


def _named(names: list[str] | tuple[str, ...]) -> list[Model]:
    known = known_models()
    if unknown := [name for name in names if name.lower() not in known]:
        raise RefereeError("models-unknown", name=unknown[0], names=listed(known, "comma"))
    return [known[name.lower()] for name in names]


def _state(model: Model) -> Message:
    if store.is_whole(model):
        return Message("models-state-stored", folder=store.folder_of(model))
    return Message("models-state-damaged") if store.folder_of(model).exists() else Message("models-state-absent")


def _list(args: argparse.Namespace) -> None:
    for model in known_models().values():
        licence = Message("models-licence", name=model.name, licence=model.licence)
        summary = Message("models-summary", title=model.title, megabytes=round(model.size / 1e6), licence=licence)
        print(f"{model.name:14}{summary}")
        print(f"{'':14}{plain(_state(model))}")


def _obtain(model: Model, source: Path | None = None) -> None:
    with progress_bar(model.name) as progress:
        folder = store.ensure(model, progress, source, thorough=True)
    say("models-is-whole", name=model.name, folder=folder)


def _fetch(args: argparse.Namespace) -> None:
    """With no names, what the games use with the default settings. The large one for songs comes last."""
    for model in _named(args.names or ("whisper-base", voice_model(current_language()), "whisper-small")):
        _obtain(model)


def _verify(args: argparse.Namespace) -> None:
    for model in _named(args.names or list(known_models())):
        if not store.folder_of(model).exists():
            say("models-is-absent", name=model.name)
            continue
        if not store.is_whole(model, thorough=True):
            say("models-is-damaged", name=model.name)
        _obtain(model)


def _remove(args: argparse.Namespace) -> None:
    for model in _named(args.names):
        store.remove(model)
        say("models-is-removed", name=model.name)


def _install(args: argparse.Namespace) -> None:
    (model,) = _named([args.name])
    if not args.folder.exists():
        raise RefereeError("models-no-folder", folder=args.folder)
    _obtain(model, args.folder)
