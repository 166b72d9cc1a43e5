"""The two libraries that may be installed and still not load.

Their wheels for Windows need MSVCP140.dll from the Visual C++ runtime, which a new computer lacks. Every other wheel
that needs it brings its own. ONNX Runtime then raises ImportError, and CTranslate2 OSError.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from traceback import walk_tb
from typing import Any

from referee.core.errors import RefereeError
from referee.core.messages import verbatim

NAMES = ("onnxruntime", "ctranslate2")


@contextmanager
def explained() -> Iterator[None]:
    """Names the cure if one of them fails as it is imported, however deep the import lies."""
    try:
        yield
    except (ImportError, OSError) as error:
        for frame, _ in walk_tb(error.__traceback__):
            if frame.f_code.co_name == "<module>" and (name := frame.f_globals.get("__name__")) in NAMES:
                raise RefereeError("engines-no-library", name=name, cause=verbatim(str(error))) from error
        raise


def load(name: str) -> Any:
    with explained():
        return import_module(name)
