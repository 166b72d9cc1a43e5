"""What commands are made of, whatever the game: shared flags, and output for people and for programs."""
