pablo-cli-score = score one player's Pablo song, sung or typed
pablo-cli-audio = a recording of the song
pablo-cli-cards = words of the deck, or any words with their levels: amor,dream:easy,animal:wild
pablo-cli-lyrics = what was sung, instead of a recording
pablo-cli-lang = the song's language (default: find out)
pablo-cli-token = an onomatopoeia token was rightly played
pablo-cli-deck = your own deck, as CSV, .xlsx or .ods
