import os

import pytest

from referee.core.errors import RefereeError
from referee.store.matches import Matches

SETUP = {"players": ["North", "East"], "mode": "dealt"}


@pytest.fixture
def stored(home):
    record = Matches().create("parrattle", SETUP)
    record.append({"at": 1}, {"turns": 7, "winner": "East"})
    record.close()
    return home / "matches" / record.id / "record.jsonl"


def test_matches_are_listed_and_deleted(stored):
    [match] = Matches().list()
    assert (match.players, match.turns, match.winner) == (("North", "East"), 7, "East")
    Matches().delete(match.id)
    assert not stored.parent.exists()
    with pytest.raises(RefereeError, match="no match"):
        Matches().delete("..")


def test_a_half_written_line_is_dropped(stored):
    stored.write_bytes(stored.read_bytes() + b'{"at":2,"ev')
    record, _, _ = Matches().open(stored.parent.name)
    record.append({"at": 3})
    record.close()
    record, _, log = Matches().open(stored.parent.name)
    record.close()
    assert [line["at"] for line in log] == [1, 3]


@pytest.mark.parametrize(
    ("content", "cause"), [(b'{"version":2}\n{"to', "newer"), (b"[1]\n", "damaged"), (b"", "damaged")]
)
def test_a_record_that_cannot_be_opened_is_named_and_left_alone(stored, content, cause):
    stored.write_bytes(content)
    with pytest.raises(RefereeError, match=f"record.jsonl.*{cause}"):
        Matches().open(stored.parent.name)
    assert cause in Matches().list()[0].problem
    assert stored.read_bytes() == content


def test_play_goes_on_without_a_disk_and_catches_up(home):
    (home / "matches").write_text("in the way")
    record = Matches().create("parrattle", SETUP)
    assert "not being saved" in record.problem
    (home / "matches").unlink()
    record.append({"at": 1}, {"turns": 1, "winner": None})
    record.close()
    assert (record.problem, Matches().list()[0].turns) == (None, 1)


def test_old_sound_is_forgotten_and_the_match_kept(stored):
    old, new = stored.with_name("turn-1-at-0.flac"), stored.with_name("turn-2-at-0.flac")
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    Matches()
    assert (old.exists(), new.exists(), stored.exists()) == (False, True, True)
