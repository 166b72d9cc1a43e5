"""Trains the two small networks in models/. Run `python -m models.training`; see models/README.md."""
