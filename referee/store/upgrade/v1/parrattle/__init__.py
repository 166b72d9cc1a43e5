"""Parrattle, with dealt cards or with real ones."""

from typing import Any

from referee.store.upgrade.v1.log import Json, Reader
from referee.store.upgrade.v1.parrattle.dealt import DealtReader
from referee.store.upgrade.v1.parrattle.real import RealReader


def reader(setup: Json) -> Reader[Any]:
    return DealtReader(setup) if setup["mode"] == "dealt" else RealReader(setup)
