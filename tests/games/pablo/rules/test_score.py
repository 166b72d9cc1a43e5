import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.games.pablo.rules.cards import Level
from referee.games.pablo.rules.score import score

EASY, MEDIUM, HARD, WILD = Level


@pytest.mark.parametrize(
    ("levels", "token", "points", "written"),
    [
        ((), True, 0, "0"),
        ((EASY,), False, 1, "1"),
        ((WILD,), False, 1, "1"),
        ((HARD,), True, 6, "3 × 2 token = 6"),
        ((MEDIUM, WILD), False, 4, "2 + 2 = 4"),
        ((EASY, EASY, EASY), False, 6, "(1 + 1 + 1) × 2 combo = 6"),
        ((EASY, MEDIUM, WILD), True, 24, "(1 + 2 + 3) × 2 combo × 2 token = 24"),
        ((WILD,) * 5, False, 50, "(5 + 5 + 5 + 5 + 5) × 2 combo = 50"),
    ],
)
def test_a_score_and_its_sum(levels, token, points, written):
    found = score(levels, token)
    assert (found.points, str(found.sum)) == (points, written)


@given(st.lists(st.sampled_from(Level), max_size=4), st.sampled_from(Level), st.booleans())
def test_another_card_always_scores_more_and_a_token_doubles(levels, more, token):
    assert score((*levels, more), token).points > score(tuple(levels), token).points
    assert score(tuple(levels), True).points == 2 * score(tuple(levels)).points
