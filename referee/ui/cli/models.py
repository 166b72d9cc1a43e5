"""`referee models`: lists, fetches, verifies, removes and installs the large models."""

import argparse
from pathlib import Path

from referee.catalog import store
from referee.catalog.models import Model, known_models
from referee.console.options import Commands, progress_bar
from referee.console.output import plain
from referee.core.errors import RefereeError

_USUAL = ("whisper-base", "voice-en", "whisper-small")
"""What the games use with the default settings, with Pablo's large one last."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("models", help="list, fetch, verify, remove or install the speech models")
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show each model, and whether it is here (the default)")
    for name, run, count, text in (
        ("fetch", _fetch, "*", "fetch models ahead of a night with no network (default: those that the games use)"),
        ("verify", _verify, "*", "read stored models through, and fetch again any that is damaged"),
        ("remove", _remove, "+", "delete stored models"),
    ):
        action = actions.add_parser(name, help=text)
        action.add_argument("names", nargs=count, metavar="NAME")
        action.set_defaults(run=run)
    action = actions.add_parser("install", help="take a model from a folder, on a machine with no network")
    action.add_argument("name", metavar="NAME")
    action.add_argument("folder", type=Path, metavar="FOLDER", help="its downloaded files, or another machine's copy")
    action.set_defaults(run=_install)


def _named(names: list[str] | tuple[str, ...]) -> list[Model]:
    known = known_models()
    if unknown := [name for name in names if name.lower() not in known]:
        raise RefereeError(f"There is no model called {unknown[0]!r}. Choose from {', '.join(known)}.")
    return [known[name.lower()] for name in names]


def _list(args: argparse.Namespace) -> None:
    for model in known_models().values():
        folder = store.folder_of(model)
        state = f"in {folder}" if store.is_whole(model) else "damaged" if folder.exists() else "not fetched"
        print(f"{model.name:14}{model.title} ({model.size / 1e6:.0f} MB to fetch; {model.licence})")
        print(f"{'':14}{plain(state)}")


def _obtain(model: Model, source: Path | None = None) -> None:
    with progress_bar(model.name) as progress:
        folder = store.ensure(model, progress, source, thorough=True)
    print(f"{model.name} is whole, in {plain(str(folder))}")


def _fetch(args: argparse.Namespace) -> None:
    for model in _named(args.names or _USUAL):
        _obtain(model)


def _verify(args: argparse.Namespace) -> None:
    for model in _named(args.names or list(known_models())):
        if not store.folder_of(model).exists():
            print(f"{model.name} is not fetched")
            continue
        if not store.is_whole(model, thorough=True):
            print(f"{model.name} is damaged", flush=True)
        _obtain(model)


def _remove(args: argparse.Namespace) -> None:
    for model in _named(args.names):
        store.remove(model)
        print(f"{model.name} is removed")


def _install(args: argparse.Namespace) -> None:
    (model,) = _named([args.name])
    if not args.folder.exists():
        raise RefereeError(f"{args.folder}: there is no such folder. Check its name.")
    _obtain(model, args.folder)
