import pytest

from referee.core.errors import RefereeError
from referee.games.parrattle import GAME


def test_a_players_own_rule_beats_the_tables_in_any_order():
    weiss, olena = GAME.seat(["Dr. Weiß", "Олена"], ["dr. WEISS.limit=5,5", "LIMIT = 4 s", "олена.stutters=Off"])
    assert (weiss.rules.limit, weiss.rules.stutters, olena.rules.limit, olena.rules.stutters) == (5.5, True, 4, False)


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
        GAME.seat(["North", "East"], [setting])


@pytest.mark.parametrize("names", [["North"], list("ABCDEFG"), ["North", " north"], ["North", ""], ["North", "E" * 41]])
def test_a_table_that_cannot_play_is_refused(names):
    with pytest.raises(RefereeError):
        GAME.seat(names)


def test_stored_rules_follow_a_player_however_the_name_is_typed():
    stored = ["Mia.limit=7", "Ben.limit=9", "must-play=off", "limit=abc", "Mia.tie=0.1"]
    mia, other = GAME.seat(["mia", "North"], GAME.rules_among(stored, ["mia", "North"]))
    assert (mia.id, mia.name, mia.rules.limit, other.rules.limit) == ("mia", "mia", 7, 3)


@pytest.mark.parametrize(("names", "limits"), [(["João", "Ana"], [5, 3]), (["João", "Joao"], [3, 5])])
def test_a_name_without_its_accents_is_the_same_player_unless_both_play(names, limits):
    assert [player.rules.limit for player in GAME.seat(names, ["Joao.limit=5"])] == limits


def test_a_name_without_its_accents_that_fits_two_players_is_refused():
    with pytest.raises(RefereeError, match="not playing"):
        GAME.seat(["Zoë", "Zoé"], ["Zoe.limit=5"])


def test_a_young_childs_rules_are_eased_from_the_tables_and_their_own_beat_that():
    settings = ["limit=4", "Mia.young=on", "Tom.young=on", "Tom.limit=5", "Tom.fillers=on"]
    players = GAME.players(["Mia", "Tom", "Ana"], settings)
    found = [(one.rules.limit, one.rules.stutters, one.rules.fillers, one.own_rules) for one in players]
    assert found == [(8, False, False, True), (5, False, True, True), (4, True, True, False)]
