"""Puts the table together. A new feature is a `Part` and a line here."""

from referee.games import parrattle, pug_party
from referee.games.pablo import umpire as pablo
from referee.games.pablo.web.deck import PabloDeck
from referee.games.pablo.web.drill import PabloDrill
from referee.games.pablo.web.songs import OpenReader, Songs
from referee.games.pablo.web.table import Pablo
from referee.games.parrattle.web.packs import Packs
from referee.games.parrattle.web.practice import Practice
from referee.games.parrattle.web.race import Race
from referee.games.parrattle.web.recording import DroppedRecording
from referee.games.parrattle.web.studio import Recorder
from referee.games.parrattle.web.table import Parrattle
from referee.games.pug_party.web import PugParty
from referee.hearing import engines
from referee.hearing.songs import open_song_reader
from referee.table.play import Play, Resume
from referee.table.preferences import Preferences
from referee.table.replay import OpenRecogniser, Replay
from referee.table.sound import OpenEars, Sound
from referee.ui.web.hub import Hub
from referee.ui.web.phones import Phones
from referee.ui.web.soundcheck import SoundCheck

_GAMES: dict[str, Resume] = {
    "parrattle": parrattle.resume_match,
    "pug-party": pug_party.resume_match,
    "pablo": pablo.resume_match,
}


def open_table(
    open_ears: OpenEars,
    seed: int | None = None,
    talk: str | None = None,
    phones_at: str | None = None,
    open_recogniser: OpenRecogniser = engines.open_recogniser,
    open_reader: OpenReader = lambda progress: open_song_reader(progress=progress),
) -> Hub:
    """Call it on the loop that will serve it."""
    hub = Hub()
    preferences = Preferences(talk)
    sound = Sound(open_ears, preferences, hub.dispatch)
    play = Play(sound, preferences, _GAMES)
    replay = Replay(play, sound, open_recogniser)
    songs, deck = Songs(sound, open_reader), PabloDeck(preferences)
    hub.add(
        preferences,
        sound,
        play,
        SoundCheck(sound),
        replay,
        DroppedRecording(replay),
        Race(play, sound),
        Parrattle(play, sound, preferences, seed),
        Practice(sound, preferences, seed),
        Packs(play.matches),
        Recorder(sound),
        PugParty(play, preferences, seed),
        songs,
        deck,
        Pablo(play, songs, preferences, seed),
        PabloDrill(sound, songs, deck, preferences, seed),
        Phones(play, preferences, phones_at),
    )
    return hub
