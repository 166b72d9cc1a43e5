"""Practising alone, in any game: quizzes, and what a player's answers add up to."""
