from dataclasses import replace

import pytest

from referee.core.errors import RefereeError
from referee.games.parrattle.practice.opponents import start_bout
from referee.games.parrattle.practice.views import Choice
from referee.games.parrattle.rules.cards import parse_card


@pytest.fixture
def bout(seat, starter):
    pack = replace(starter, voices={})

    def start(opponents=1, first=(), cards=3, **options):
        player = seat(rules=[f"cards-each={cards}"])
        session = start_bout(player.learner, pack, opponents, **{"seed": 0} | options)
        hands = session.game.hands
        if first:
            hands = tuple((parse_card(card), *hand) for card, hand in zip(first, hands, strict=True))
        session.game = replace(session.game, hands=hands)
        return player.begin(session)

    return start


def cards(player):
    return [seat["cards"] for seat in player["seats"]]


def voices_call(player):
    player.until("watching")
    assert player.desk.run(player.session, lambda: player["banner"]["choices"])


PLAIN = ("blue tiger red hat", "yellow gorilla purple hat")


@pytest.mark.parametrize(("opponents", "seed"), [(1, 0), (2, 1), (3, 2)])
def test_a_whole_game_ends_with_every_card_accounted_for(bout, opponents, seed):
    player = bout(opponents, cards=5, seed=seed, slips=0.3)
    while (phase := player.until("listening", "swap", "verdict", "done")) != "done":
        game = player.session.game
        assert sum(map(len, game.hands)) + len(game.laid) == 5 * (opponents + 1)
        if phase == "swap":
            player.hear(f"{player['forbidden'][0]} out")
        elif phase == "verdict":
            player.session.act(Choice.NEXT)
        else:
            player.answer(after=0.3)
    assert cards(player)[player["up"]] == 0
    assert "win" in player["banner"]["title"]


def test_the_voices_call_aloud_at_the_pace_that_is_set(bout):
    waits = []
    for pace in 0.6, 2.0:
        player = bout(first=PLAIN, pace=pace, slips=0)
        player.answer()
        player.until("watching")
        shown = player.desk.now
        voices_call(player)
        player.wait(0.1)
        waits.append(player.desk.played[-1][0] - shown)
        assert player["heard"] in player.session.due.calls
    assert 0 < waits[0] < 1 < waits[1] < 3


@pytest.mark.parametrize(("slips", "hands"), [(1, [3, 5]), (0, [5, 3])])
def test_a_slip_can_be_caught_and_a_false_catch_costs_the_pile(bout, slips, hands):
    player = bout(first=PLAIN, slips=slips)
    player.answer()
    voices_call(player)
    player.hear("referee foul")
    assert (cards(player), player["catches"]["caught"]) == (hands, slips)


def test_a_slip_that_is_not_caught_stands_and_is_told(bout):
    player = bout(first=PLAIN, slips=1)
    player.answer()
    player.until("note")
    assert ("got away" in player["banner"]["title"], cards(player), player["catches"]["missed"]) == (True, [3, 3], 1)


@pytest.mark.parametrize(("lead", "hands"), [(0.3, [3, 5]), (-0.3, [5, 3])])
def test_the_voices_join_the_race_and_the_last_takes_the_pile(bout, lead, hands):
    player = bout(first=("blue parrot red hat", "red parrot blue hat bubble"))
    player.answer()
    player.until("listening")
    player.answer(after=player.session.shouts[1] - lead)
    player.session.act(Choice.NEXT)
    assert [len(hand) + (seat == player["up"]) for seat, hand in enumerate(player.session.game.hands)] == hands


@pytest.mark.parametrize("options", [{"opponents": 0}, {"opponents": 4}, {"pace": 9}, {"pace": float("nan")}])
def test_what_cannot_be_played_is_refused(bout, options):
    with pytest.raises(RefereeError, match=" from "):
        bout(**options)


def test_a_slip_is_still_there_to_be_caught_after_a_pause(bout):
    player = bout(first=PLAIN, slips=1)
    player.answer()
    voices_call(player)
    before, played = cards(player), len(player.desk.played)
    player.session.act(Choice.PAUSE)
    player.wait(20)
    player.session.act(Choice.NEXT)
    player.wait(0.3)
    assert len(player.desk.played) == played, "the voice called again"
    assert player.session.act(Choice.FOUL)
    assert cards(player) == [before[0], before[1] + 2]
