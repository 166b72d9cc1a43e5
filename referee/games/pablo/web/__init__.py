"""Pablo's parts of the table."""
