import pytest

from referee.core.errors import RefereeError
from referee.games.parrattle.rules.house import check_players
from referee.games.parrattle.setup import rules_for


def test_a_players_own_rule_beats_the_tables_in_any_order():
    weiss, olena = rules_for(["Dr. Weiß", "Олена"], ["dr. WEISS.limit=5,5", "LIMIT = 4 s", "олена.stutters=Off"])
    assert (weiss.limit, weiss.stutters, olena.limit, olena.stutters) == (5.5, True, 4, False)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("limit", "no house rule"),
        ("speed=3", "no house rule"),
        ("limit=nan", "a number from 0.5 to 30"),
        ("limit=-1", "a number from"),
        ("cards-each=2.5", "whole number"),
        ("strict=maybe", '"on" or "off"'),
        ("North.tie=0.1", "same for everyone"),
        ("West.limit=5", "not playing"),
    ],
)
def test_a_wrong_rule_is_refused_with_its_cause(setting, cause):
    with pytest.raises(RefereeError, match=cause):
        rules_for(["North", "East"], [setting])


@pytest.mark.parametrize("names", [["North"], list("ABCDEFG"), ["North", " north"], ["North", ""], ["North", "E" * 41]])
def test_a_table_that_cannot_play_is_refused(names):
    with pytest.raises(RefereeError):
        check_players(names)
