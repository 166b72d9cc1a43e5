"""Pablo: sing a song that holds the words on your cards."""
