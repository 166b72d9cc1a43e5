"""The one rule that turns chances into a verdict: whichever is expected to cost the table least."""

from referee.games.parrattle.rules.ruling import Verdict

FALSE_FOUL, MISSED_FOUL, QUESTION = 20.0, 3.0, 1.0
"""What each costs, against a question. So a foul needs a chance of 95%, and a fair verdict two in three."""


def decide(fair: float, foul: float, false_foul: float = FALSE_FOUL) -> Verdict:
    """What the two chances leave of one is for turns that the table would have to settle anyway."""
    costs = {Verdict.UNSURE: QUESTION, Verdict.FAIR: MISSED_FOUL * (1 - fair), Verdict.FOUL: false_foul * (1 - foul)}
    return min(costs, key=costs.__getitem__)
