"""Pablo's commands."""
