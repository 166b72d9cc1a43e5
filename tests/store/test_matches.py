import errno
import os
import shutil
from pathlib import Path

import pytest

from referee.core.actions import Undo
from referee.core.errors import RefereeError
from referee.games import games
from referee.match.match import read_match, resume_match
from referee.store import matches
from referee.store.matches import Matches

SETUP = {"players": [{"name": "North"}, {"name": "East"}], "mode": "dealt"}
SAMPLES = Path(__file__).with_name("samples") / "matches"
OLD = "20260109-190000-0000"


@pytest.fixture
def stored(home):
    record = Matches().create("parrattle", SETUP)
    record.append({"at": 1, "kept": 0, "turns": [{}] * 7, "summary": {"turns": 7, "winners": ["East"]}})
    record.close()
    return home / "matches" / record.id / "record.jsonl"


def test_matches_are_listed_and_deleted(stored):
    [match] = Matches().list()
    assert (match.players, match.turns, str(match.winner)) == (("North", "East"), 7, "East")
    Matches().delete(match.id)
    assert not stored.parent.exists()
    with pytest.raises(RefereeError, match="no match"):
        Matches().delete("..")


def test_a_half_written_line_is_dropped(stored):
    stored.write_bytes(stored.read_bytes() + b'{"at":2,"ev')
    with Matches().opened(stored.parent.name) as (record, _):
        record.append({"at": 3, "kept": 7})
    record.close()
    _, *log = Matches().read(stored.parent.name)
    assert [line["at"] for line in log] == [1, 3]


@pytest.mark.parametrize(
    ("content", "cause"), [(b'{"version":99}\n{"to', "newer"), (b"[1]\n", "damaged"), (b"", "damaged")]
)
def test_a_record_that_cannot_be_opened_is_named_and_left_alone(stored, content, cause):
    stored.write_bytes(content)
    with pytest.raises(RefereeError, match=f"record.jsonl.*{cause}"):
        resume_match(Matches(), stored.parent.name, games())
    assert cause in str(Matches().list()[0].problem)
    assert stored.read_bytes() == content


def test_play_goes_on_without_a_disk_and_catches_up(home):
    (home / "matches").write_text("in the way")
    record = Matches().create("parrattle", SETUP)
    assert "not being saved" in str(record.problem)
    (home / "matches").unlink()
    record.append({"at": 1, "kept": 0, "turns": [{}], "summary": {"turns": 1, "winners": []}})
    record.close()
    assert (record.problem, Matches().list()[0].turns) == (None, 1)


def test_old_sound_is_forgotten_and_the_match_kept(stored):
    old, new = stored.with_name("turn-1-at-0.flac"), stored.with_name("turn-2-at-0.flac")
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    Matches()
    assert (old.exists(), new.exists(), stored.exists()) == (False, True, True)


@pytest.fixture
def old(home):
    """A record of version 1."""
    shutil.copytree(SAMPLES / OLD, home / "matches" / OLD, copy_function=shutil.copy)
    return home / "matches" / OLD / "record.jsonl"


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("junk", [b"\0" * 40, b"[1]", b'{"at":1,"act'])
def test_a_record_that_is_damaged_in_the_middle_is_listed_as_damaged(old, upgraded, junk):
    if upgraded:
        resume_match(Matches(), OLD, games()).close()
    lines = old.read_bytes().split(b"\n")
    old.write_bytes(b"\n".join([*lines[:4], junk, *lines[5:]]))
    assert "damaged" in str(Matches().list()[0].problem)


def test_a_record_that_has_lost_a_ruling_is_listed_as_damaged(old):
    resume_match(Matches(), OLD, games()).close()
    lines = old.read_bytes().split(b"\n")
    lines.remove(next(line for line in lines if b'"turns":[{' in line))
    old.write_bytes(b"\n".join(lines))
    assert "damaged" in str(Matches().list()[0].problem)


def test_a_copied_folder_is_a_match_like_any_other(old):
    copy = shutil.copytree(old.parent, old.parent.with_name(f"{OLD} copy"))
    assert [(match.id, match.turns) for match in Matches().list() if match.id != OLD] == [(copy.name, 6)]
    Matches().delete(copy.name)
    assert [match.id for match in Matches().list()] == [OLD]


def test_looking_at_an_old_record_leaves_it_as_it_is(old):
    before = {path: path.read_bytes() for path in old.parent.iterdir()}
    assert len(read_match(Matches(), OLD, games()).history()) == Matches().list()[0].turns == 6
    assert {path: path.read_bytes() for path in old.parent.iterdir()} == before


def test_an_old_record_stays_until_the_new_one_is_written(old, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    original = old.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(matches, "write_whole", full)
        match = resume_match(Matches(), OLD, games())
        match.apply(Undo())
        assert ("No space" in str(match.unsaved()), old.read_bytes()) == (True, original)
    assert match.unsaved() is None
    match.close()
    assert read_match(Matches(), OLD, games()).history() == match.history()
    assert old.with_name("record-1.jsonl").read_bytes() == original
