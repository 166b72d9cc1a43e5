"""An offline, voice-driven referee for party card games. The command line is the public interface."""
