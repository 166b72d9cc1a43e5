shortcut-made = Made { $path }
shortcut-in-cache = This copy of Referee runs from a cache, as with uvx, so its icon would stop working when the cache is cleaned. Install it with `uv tool install`, and run `referee shortcut` from there.
shortcut-cannot-write = The icon cannot be put in { $folder }: { $cause }.
shortcut-about = A referee for party card games that listens
shortcut-microphone = Referee listens to the players' calls. No sound leaves this computer.
shortcut-network = Referee shows each player's cards on their own phone.
