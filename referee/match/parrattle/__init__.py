"""Parrattle in progress: dealt by the referee, played with real cards, or judged from a list of turns."""

from referee.match.parrattle.live import resume_match, start_match
from referee.match.parrattle.setup import Setup, house_rules, settle_argument

__all__ = ["Setup", "house_rules", "resume_match", "settle_argument", "start_match"]
