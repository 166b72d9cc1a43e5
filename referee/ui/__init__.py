"""What people see and hear: the command line, the web table and the announcer."""
