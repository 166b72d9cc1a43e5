"""Finds a card's word among the words of a song: its spellings, its family and its sound."""
