from benchmarks.pug_party import referee, tally
from benchmarks.pug_scene import Truth
from referee.core.events import Heard, Kind
from referee.games.pug_party.rules.cards import parse_play
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import rule


def call(text, at):
    return Heard.of(Kind.CALL, text, at, at + 0.5, at + 1)


def truths_of(*texts):
    """Five seconds apart."""
    game, truths = deal([None] * 52, 4), []
    for number, play in enumerate(map(parse_play, texts), 1):
        game = rule(game, play).after
        truths.append(Truth(play, 5 * number, 5 * number + 0.5, game))
    return truths


def test_a_screen_that_stays_wrong_costs_one_correction_and_does_not_spoil_the_plays_after_it():
    sounds = [call("1", 5), call("3", 15), call("4", 20), call("5", 25)]
    scored = [(one.wrong, one.corrected) for one in referee(truths_of("1", "2", "3", "4", "5"), sounds)]
    assert scored == [(False, False), (True, False), (True, True), (False, False), (False, False)]


def test_a_misheard_card_that_is_soon_buried_costs_none_but_a_fair_play_that_is_refused_costs_one_at_once():
    sounds = [call("4", 5), call("6", 10), call("1", 15), call("8", 20)]
    counts = tally(truths_of("5", "6", "7", "8"), sounds)
    assert (counts["wrong"], counts["corrected"], counts["needless"], counts["followed"]) == (2, 1, 1, 2)
