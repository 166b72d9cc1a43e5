"""The work folder. Each step of training keeps its result there, under a name that changes whenever its recipe does."""

import ast
import hashlib
import os
import pickle
import time
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

Rng = np.random.Generator

_ROOT = Path(__file__).parents[2]
_FOLLOWED = ("models.training.", "referee.hearing.")


def seeded(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


@cache
def _read(module: str) -> tuple[str, set[str]]:
    """A module's code without its comments, and the modules of training and hearing that it imports."""
    tree = ast.parse((_ROOT / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8"))
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            imported |= {str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    followed = (name for name in imported - {__name__} if name.startswith(_FOLLOWED))
    return ast.unparse(tree), {name for name in followed if (_ROOT / f"{name.replace('.', '/')}.py").is_file()}


def recipe(module: str) -> str:
    """The code of a module, and of all that it leads to."""
    modules = {module}
    while more := set().union(*(_read(name)[1] for name in modules)) - modules:
        modules |= more
    return "".join(_read(name)[0] for name in sorted(modules))


def digest(*parts: object) -> str:
    """A path counts by its name, as that of a step's result tells all that went into it."""
    named = [part.name if isinstance(part, Path) else part for part in parts]
    return hashlib.sha256(repr(named).encode()).hexdigest()[:10]


class Work:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def step(self, name: str, module: str, make: Callable[[Rng], object], *inputs: object) -> Path:
        """The file with what `make` returns, which is made again only if the recipe or the `inputs` have changed."""
        path = self._folder / f"{name}.{digest(recipe(module), *inputs)}"
        if not path.exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            began, partial = time.process_time(), path.with_name(f".{path.name}.{os.getpid()}")
            with partial.open("wb") as file:
                pickle.dump(make(seeded(name)), file)
            partial.replace(path)
            print(f"{name}: {time.process_time() - began:.0f} s", flush=True)
        return path


def load(path: Path) -> Any:
    with path.open("rb") as file:
        return pickle.load(file)


def load_all(paths: Iterable[Path]) -> list[Any]:
    return [item for path in paths for item in load(path)]
