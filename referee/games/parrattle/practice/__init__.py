"""One player and a laptop: lessons, drills, a game against recorded voices, and what they add up to."""
