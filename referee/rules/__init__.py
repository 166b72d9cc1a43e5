"""The games as pure functions: no input or output, no clock, and no randomness but a seed."""
