"""Parrattle in progress: dealt by the referee, played with real cards, or judged from a list of turns."""

from referee.games.parrattle.live import resume_match, start_match
from referee.games.parrattle.setup import Setup, house_rules, settle_argument

__all__ = ["Setup", "house_rules", "resume_match", "settle_argument", "start_match"]
