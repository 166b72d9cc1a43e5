"""Pug Party in progress: with real cards, dealt to phones, or judged from a recording or a list."""

from referee.games.pug_party.setup import Setup
from referee.games.pug_party.umpire import resume_match, start_match

__all__ = ["Setup", "resume_match", "start_match"]
