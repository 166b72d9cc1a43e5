"""What is kept on disk: matches, their sound and the settings; and the tables that users write."""
