"""Records of every version open with the turns and verdicts that their release gave them. See samples/records-1."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from referee.core.actions import Undo
from referee.core.messages import to_json
from referee.games import games
from referee.match.match import resume_match
from referee.store.matches import VERSION, Matches

RECORDS = sorted(Path(__file__).with_name("samples").glob("records-*/*.jsonl"))
ID = "20260109-190000-0000"


def cut_to(found, expected):
    """Leaves out the fields that views have gained since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {name: cut_to(value, expected[name]) for name, value in found.items() if name in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [cut_to(*pair) for pair in zip(found, expected, strict=True)]
    both_times = isinstance(found, float) and isinstance(expected, float)
    return expected if both_times and abs(found - expected) < 0.001 else found


def undone(match):
    match.apply(Undo())
    view = to_json(match.view())
    counts = {name: [player.get(name) for player in view["players"]] for name in ("cards", "points")}
    return view | counts | {"verdicts": [turn.verdict for turn in match.history()]}


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{record.parent.name}/{record.stem}")
def test_a_record(record, home):
    expected = json.loads(record.with_suffix(".json").read_bytes())
    (folder := home / "matches" / ID).mkdir(parents=True)
    shutil.copy(record, folder / "record.jsonl")
    resume_match(Matches(), ID, games()).close()
    version = int(record.parent.name.removeprefix("records-"))
    original = "record.jsonl" if version == VERSION else f"record-{version}.jsonl"
    assert (folder / original).read_bytes() == record.read_bytes()
    with closing(resume_match(Matches(), ID, games())) as match:
        found = {
            "summary": to_json(Matches().summary(ID)),
            "turns": to_json(match.history()),
            "view": to_json(match.view()),
            "hands": to_json([match.umpire.seat_view(match.state, seat) for seat in match.umpire.holders()]),
            "undone": [undone(match) for _ in expected["undone"]],
        }
        assert cut_to(found, expected) == expected
