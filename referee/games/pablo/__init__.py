"""Pablo in progress: with real cards, dealt to phones, for the Hasty, or as a drill."""
