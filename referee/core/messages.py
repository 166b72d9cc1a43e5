"""Text as data. Code gives a message's id and values, and a catalogue gives the words when they are shown."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from referee.core.catalogue import ENGLISH, Plain, catalogue

Value: TypeAlias = "Plain | Message | os.PathLike[str]"
"""A string is a name or a key to select by, never a sentence of ours. A bool selects `yes` or `no`."""


class Message:
    """`str(message)` gives its words, in the current language. Only what shows or speaks it should ask for them."""

    __slots__ = ("id", "values")

    def __init__(self, id: str, /, **values: Value) -> None:
        self.id = id
        self.values: Mapping[str, Plain | Message] = {
            name: value if isinstance(value, str | int | float | Message) else os.fspath(value)
            for name, value in values.items()
        }

    def __str__(self) -> str:
        return self.words()

    def words(self, language: str | None = None) -> str:
        own = catalogue(language)
        values = {name: one.words(language) if isinstance(one, Message) else one for name, one in self.values.items()}
        return own.format(self.id, **{"referee": own.referee} | values)

    def __repr__(self) -> str:
        return f"Message({self.id!r}{''.join(f', {name}={value!r}' for name, value in self.values.items())})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.values.items())))

    def replacing(self, old: str, new: str) -> "Message":
        """With `new` for `old` in its values, such as the name that a user knows for the path of a scratch copy."""
        values = dict(self.values)
        for name, value in values.items():
            if isinstance(value, Message | str):
                values[name] = value.replacing(old, new) if isinstance(value, Message) else value.replace(old, new)
        return Message(self.id, **values)

    def stored(self) -> dict[str, object]:
        """As a record holds it: `{"id": ..., "values": {...}}`."""
        values = {name: value.stored() if isinstance(value, Message) else value for name, value in self.values.items()}
        return {"id": self.id, "values": values} if values else {"id": self.id}

    @classmethod
    def parse(cls, stored: object) -> "Message":
        """The reverse of `stored`, checked against the catalogue. A bare string stands for itself."""
        match stored:
            case Message():
                return stored
            case str():
                return verbatim(stored)
            case {"id": str(id), **rest} if isinstance(values := rest.get("values", {}), dict):
                own = {name: one if isinstance(one, Plain) else cls.parse(one) for name, one in values.items()}
                try:
                    (message := cls(id, **own)).words(ENGLISH)
                except LookupError as error:
                    raise ValueError(str(error)) from None
                return message
        raise ValueError("a message is an id and its values")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        from pydantic_core import core_schema

        dump = core_schema.plain_serializer_function_ser_schema(cls.stored, when_used="json")
        return core_schema.no_info_plain_validator_function(cls.parse, serialization=dump)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, str]:
        """A view carries the words."""
        return {"type": "string"}


def verbatim(text: str) -> Message:
    """Text that is not ours to translate, such as the system's own account of an error."""
    return Message("common-verbatim", text=text)


def listed(items: Iterable[Value], joiner: Literal["and", "or", "comma", "space"] = "and") -> Message:
    """One or more items as a list, like "Ann, Bob and Cy". `space` joins whole sentences."""
    *head, last = items
    if not head:
        return last if isinstance(last, Message) else Message("common-verbatim", text=last)
    rest = listed(head, "space" if joiner == "space" else "comma")
    return Message("common-list", joiner=joiner, head=rest, last=last)


def to_json(view: object) -> Any:
    """Dataclasses, mappings and sequences as plain data, with each message as its words."""
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(view, fallback=Message.__str__)
