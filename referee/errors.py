"""The one kind of error that is the user's to mend."""


class RefereeError(Exception):
    """Its message is one line, in a player's words: what happened, and what to do about it."""
