## What is wrong with the sound of a microphone or a recording.

flaws-rate = The sound is sampled at only { $khz } kHz, as by a headset, so calls and clucks are harder to hear. The computer's own microphone is better.
flaws-numbers = Some samples are not numbers (NaN or infinite), and were taken as silence.
flaws-clipping = The sound is clipping: it is too loud for the microphone. Turn its level down.
flaws-channel = Channel { $channel } is silent, so it is left out.
flaws-polarity = One channel is inverted, and was turned back.
flaws-din = From about { $seconds } s the room is nearly as loud as the players, so no hesitation is ruled where it is. Record nearer to the table, or away from the noise.
