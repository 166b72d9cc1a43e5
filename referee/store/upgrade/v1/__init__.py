"""The judging of release 6f39aac, whose records hold what was heard and done, but no rulings."""
