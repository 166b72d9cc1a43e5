import pytest

from referee.core.errors import RefereeError
from referee.games import games
from referee.table.attention import checked_attention, name_warning, stored_attention


@pytest.mark.parametrize(
    ("typed", "word"),
    [("", "referee"), (" Referee! ", "referee"), ("UMPIRE", "umpire"), ("Árbitro", "arbitro"), ("hey Jo", "hey jo")],
)
def test_a_word_is_taken_however_it_is_typed(typed, word):
    assert checked_attention(typed, games()) == word


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("🦜", "one or two words"),
        ("R2D2", "no digits"),
        ("x" * 21, "20 letters"),
        ("ref", "too short"),
        ("judge", "too short"),
        ("mellow", "too like “yellow”"),
        ("mister tiger", "too like “tiger”"),
    ],
)
def test_a_word_that_would_be_misheard_is_refused(typed, cause):
    with pytest.raises(RefereeError, match=cause):
        checked_attention(typed, games())
    assert stored_attention(typed, games()) == "referee"


def test_a_word_like_a_players_name_is_warned_of():
    assert "sounds like Sophie" in str(name_warning("sofie", ("🦜", "Sophie")))
    assert name_warning("umpire", ("🦜", "Sophie")) is None
