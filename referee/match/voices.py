"""The voices of everyone who has played since the referee started, and of those who chose to have theirs kept."""

from collections.abc import Iterable

from referee.core.players import player_id
from referee.hearing.prints import edition
from referee.hearing.seats import Sample, Seats, Voice
from referee.store.voices import KeptVoice, delete_voice, keep_voice, kept_voice, rename_voice


class Voices:
    def __init__(self) -> None:
        self._voices: dict[str, Voice] = {}

    def of(self, name: str) -> Voice:
        if (id := player_id(name)) not in self._voices:
            self._voices[id] = voice = Voice()
            if (kept := kept_voice(name)) and kept.edition == edition():
                voice.learn([*(Sample(False, one) for one in kept.words), *(Sample(True, one) for one in kept.clucks)])
        return self._voices[id]

    def seated(self, names: Iterable[str]) -> Seats:
        return Seats([*map(self.of, names)])

    def keep(self, name: str) -> None:
        """Stores it as it is known now."""
        samples = self.of(name).samples
        words, clucks = ([tuple(round(x, 4) for x in one.timbre) for one in samples[cluck]] for cluck in (False, True))
        keep_voice(KeptVoice(name=name, edition=edition(), words=words, clucks=clucks))

    def forget(self, name: str) -> None:
        """From the disk and from memory."""
        delete_voice(name)
        self.of(name).forget()

    def rename(self, old: str, new: str | None) -> None:
        """With no new name, the voice is forgotten."""
        if new is None:
            self.forget(old)
        else:
            voice = self.of(old)
            rename_voice(old, new)
            del self._voices[player_id(old)]
            self._voices[player_id(new)] = voice
