"""Sound in and out: files, the microphone, the loudspeaker and its echo. It knows no words and no rules."""
