"""What a live table is made of, whatever the game: its ears, its voice, its match and its settings."""
