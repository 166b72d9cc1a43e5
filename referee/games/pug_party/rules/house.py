"""Pug Party's house rules."""

from referee.core.house import Option

OPTIONS = {"must-play": Option("A player who can play may not pick up", per_player=True)}
