"""An offline, voice-driven referee for party card games. The command line is the public interface."""

import os

# Unless this is set before it loads, ONNX Runtime reports its use to Microsoft. The announcer's process inherits it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
