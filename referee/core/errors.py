"""The one kind of error that is the user's to mend."""

from referee.core.messages import Message, Value


class RefereeError(Exception):
    """Its message is one line, in a player's words: what happened, and what to do about it."""

    def __init__(self, message: str | Message, /, **values: Value) -> None:
        """Takes a message, or a message's id and values."""
        self.message = message if isinstance(message, Message) else Message(message, **values)
        super().__init__(self.message)


def system_cause(error: OSError) -> str:
    """The system's own words for an error, in the system's language."""
    return error.strerror or str(error)
