parrattle-cli-turns = Parrattle's has the columns card and forbidden, and time (with AUDIO) or said.

parrattle-cli-demo = referee a short recording that comes with the program
parrattle-cli-demo-intro = North and East, two synthetic voices, play Parrattle. The referee knows the cards, and listens.
parrattle-cli-demo-folder = The recording and its list of turns are in { $folder }
parrattle-cli-demo-next = To play a game yourself, run `referee`.

parrattle-cli-dispute = time the gap before a call, in a voice memo or a video
parrattle-cli-dispute-audio = WAV, FLAC, OGG, MP3, M4A or a video
parrattle-cli-dispute-from = when the card was shown, as 83.5 or 1:23.5; without it, every gap between two calls is listed
parrattle-cli-dispute-limit = the time allowed (default: { $usual })

parrattle-cli-follow = referee a recording of Parrattle with real cards, as the live table would
parrattle-cli-follow-forbidden = the two colours that are forbidden at the start
