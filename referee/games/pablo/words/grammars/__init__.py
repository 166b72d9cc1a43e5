"""What each language adds to the tracing of word families, beyond the affixes in its table."""
