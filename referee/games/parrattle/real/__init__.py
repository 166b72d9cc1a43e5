"""A game with real cards, which the referee follows by ear alone.

Theory of operation: nothing is known for sure, not even whether a round is on. `context` makes a `Clue` of each sound.
A `Story` is one account of all the sounds so far, and `beat` says how likely its pauses are. The `Follower` keeps the
likeliest stories, as the beam of a hidden semi-Markov model. `telling` rules on a call once they agree on it, `table`
takes the players' corrections, and the umpire joins these.
"""
