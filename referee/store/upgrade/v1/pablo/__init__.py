"""Pablo as release 6f39aac judged it."""

from referee.store.upgrade.v1.log import Json
from referee.store.upgrade.v1.pablo.full import Full
from referee.store.upgrade.v1.pablo.hasty import Hasty


def reader(setup: Json) -> Full | Hasty:
    return Hasty(setup) if setup["target"] == "hasty" else Full(setup)
