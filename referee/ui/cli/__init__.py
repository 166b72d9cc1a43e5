"""The command line. Each module here that has a `register` function is a command."""
