"""Whole matches, fed with moves and with what hearing would report."""

import json

import pytest

from referee.core.actions import Decide, GoOn, Next, SetPlayer, Undo
from referee.core.errors import RefereeError
from referee.core.events import Break, Heard, Kind
from referee.core.messages import to_json, verbatim
from referee.games.pablo import actions
from referee.store.matches import Matches
from tests.games.pablo.playing import DECK, EAST, NORTH, SOUTH, Game


def test_the_first_to_sing_starts_and_every_score_shows_its_sum():
    game = Game().sing(EAST, "amor", "MOON", "animal").play(EAST, "token played").play(NORTH, "sing", "lay dragão:hard")
    game(Next())
    lines = game["last"]["song"]["lines"]
    assert [(line["seat"], line["sum"]) for line in lines] == [
        (EAST, "(1 + 2 + 3) × 2 combo × 2 token = 24"),
        (NORTH, "3"),
    ]
    assert game.points == [3, 24, 0]
    assert game.said[0] == "East scores 24. North scores 3."
    assert game.said[1:] == ["Over to you, South.: Say “referee”, and then “South sings”."]


def test_a_claim_with_no_card_leaves_the_race_open_and_the_table_may_pick_who_starts():
    game = Game().sing(EAST).play(NORTH, "lay love")(Next())
    assert (game["phase"], game.points) == ("race", [0, 0, 0])
    assert game(SetPlayer(seat=SOUTH)).play(NORTH, "sing")["phase"] == "turn"


def test_only_the_singer_plays_a_token_and_only_three_times():
    game = Game().sing(NORTH, "love").play(EAST, "token played")(Next())
    for _ in range(4):
        game(SetPlayer(seat=NORTH)).sing(NORTH, "love").play(NORTH, "token played")(Next())
    assert (game.points[NORTH], game["players"][NORTH]["tokens"]) == (1 + 2 + 2 + 2 + 1, 0)


def test_what_was_heard_is_hidden_until_the_moment_for_throwing_has_passed():
    game = Game().sing(NORTH, "love").hear("love")
    assert not any(word in json.dumps(to_json(game.match.view())) for word in ("secret", '"met"'))
    assert game(Next())["last"]["song"]["words"] == [["secret", 0, 1]]
    assert game.points == [1, 0, 0]


def test_a_song_that_was_scored_first_still_gets_its_words():
    assert Game().sing(NORTH, "love")(Next()).hear()["last"]["song"]["words"]


@pytest.mark.parametrize(
    ("card", "points", "why"),
    [(0, [3, -3, 1], "“love” was sung, as “loves”."), (1, [0, 3, 1], "Nothing in the song meets “moon”.")],
)
def test_the_referee_rules_on_the_word_that_is_named(card, points, why):
    game = Game().sing(NORTH, "love", "moon").play(SOUTH, "lay tunea").play(EAST, f"throw 0 not-sung {card}")
    assert game["phase"] == "checking"
    song = game.hear("moon")["last"]["song"]
    assert (game.points, song["judge"], song["why"]) == (points, "referee", why)


def test_no_tomato_flies_in_the_middle_of_a_song():
    assert Game().play(NORTH, "sing", "lay love").play(EAST, "throw 0 not-the-lyric")["phase"] == "singing"


@pytest.mark.parametrize("fault", ["not-sung 0", "not-the-lyric", "token"])
@pytest.mark.parametrize(("fair", "points"), [(True, [2, -3, 0]), (False, [0, 3, 0])])
def test_doubts_go_to_the_arbiter(fault, fair, points):
    game = Game().sing(NORTH, "love").play(NORTH, "token played").hear(doubted=["love"]).play(EAST, f"throw 0 {fault}")
    assert (game["phase"], game.points, game.said) == ("question", [0, 0, 0], ["Tomato! South decides."])
    assert game(Next())["phase"] == "question"
    assert game(Decide(fair=fair)).points == points
    assert game["last"]["song"]["why"].startswith("South says")


def test_a_fault_of_the_equipment_never_makes_a_tomato_just():
    game = Game().play(NORTH, "sing", "lay love")(Break(5, verbatim("the microphone stopped")))
    assert game.play(NORTH, "done")(GoOn())["phase"] == "singing"
    assert game.play(NORTH, "done").hear("love").play(EAST, "throw 0 not-sung 0")["phase"] == "question"


def test_a_card_laid_after_the_song_is_looked_for_anew():
    game = Game().sing(NORTH, "love").hear().play(EAST, "lay moon").play(SOUTH, "throw 1 not-sung 0")
    assert game["phase"] == "checking"
    assert game.hear("moon").points == [1, 0, 3]


@pytest.mark.parametrize(
    ("heard", "points"), [({}, [1, 2, 0]), ({"doubted": ["love"]}, [1, 2, 0]), ({"missed": ["moon"]}, [1, 0, 0])]
)
def test_a_checking_referee_throws_only_on_a_sure_miss_and_gains_nothing(heard, points):
    game = Game(rules=["checked=on"]).sing(NORTH, "love").play(EAST, "lay moon")(Next())
    assert game["phase"] == "checking"
    assert game.hear(*heard.get("missed", ()), doubted=heard.get("doubted", ())).points == points


def test_overruling_with_real_cards_keeps_the_later_turns():
    game = Game().sing(NORTH, "moon").hear("moon").play(EAST, "throw 0 not-sung 0")
    game.play(EAST, "audience").sing(SOUTH, "love")(Next()).play(NORTH, "sing")
    game(Decide(fair=True, turn=1))
    assert (game.points, game["phase"], len(game["turns"])) == ([2, -3, 1], "singing", 3)
    assert game.said == ["The tomato misses: the song stands.", "North scores 2. East loses 3."]
    assert game(Undo()).points == [0, 3, 1]


def test_overruling_takes_back_a_win():
    game = Game().sing(NORTH, *["animal"] * 5)(Next())
    assert (game["winners"], game.said[-1]) == ([NORTH], "Bravo! North wins.")
    assert game.play(EAST, "sing")["phase"] == "over"
    game(Decide(fair=False))
    assert (game["phase"], game["player"], game.points) == ("turn", EAST, [0, 0, 0])


def test_overruling_a_tomato_gives_a_dealt_hand_back():
    game = Game(mode="dealt")
    first, *rest = game.hand(NORTH)
    game.sing(NORTH, first["id"]).play(EAST, "throw 0 not-the-lyric")(Decide(fair=False))
    assert not any(card in game.hand(NORTH) for card in rest)
    assert game(Decide(fair=True)).hand(NORTH) == rest


def test_undo_skips_what_the_referee_heard():
    game = Game().sing(NORTH, "love").hear()
    assert game(Undo())["phase"] == "singing"


def test_a_dealt_player_lays_only_what_they_hold_and_nobody_sees_a_hand():
    game = Game(mode="dealt")
    own, other = game.hand(NORTH)[0], game.hand(EAST)[0]
    game.sing(NORTH, other["id"], "love:hard", own["id"], own["id"])
    assert game["song"]["lines"][0]["cards"] == [own]
    public = json.dumps(to_json(game.match.view()))
    shown = [card for seat in range(3) for card in game.hand(seat) if f'"{card["word"]}"' in public]
    assert shown == [own | {"laid": 0}]


def test_a_turn_is_played_by_voice():
    def say(command):
        return Heard.of(Kind.COMMAND, command, 0, 1, 1)

    game = Game(first=EAST)(say("next")).play(EAST, "lay love")(say("next"), say("next"))
    assert game.points == [0, 1, 0]
    assert game(say("foul")).points == [0, 0, 0]


def test_the_hasty_take_a_card_that_is_heard_and_ask_about_one_that_is_not():
    game = Game(mode="dealt", target="hasty")
    assert game["deck"] == 14
    game.play(EAST, "sing").play(NORTH, "sing", "done").play(EAST, "done").hear()
    assert (game.points, game["deck"], game.said) == ([0, 1, 0], 13, ["East takes the card."])
    game.sing(NORTH).hear(game.match.state.game.deck[0].word())
    assert game["phase"] == "question"
    assert (game(Decide(fair=False))["phase"], game["deck"]) == ("race", 13)
    assert game(Decide(fair=True)).points == [1, 1, 0]
    assert game.play(SOUTH, "pass")["deck"] == 12
    game.play(None, *["pass"] * 12)
    assert (game["winners"], game.said) == ([NORTH, EAST], ["Bravo! North and East share the win."])


def test_a_real_hasty_card_is_checked_once_it_is_named():
    game = Game(target="hasty", rules=["checked=on"]).sing(NORTH)
    assert game["phase"] == "question"
    game.play(None, "lay lua").hear("moon")
    assert (game["phase"], game["card"]["word"], game.said) == (
        "race",
        "moon",
        ["No card, North: that word was not sung."],
    )


def test_a_set_up_that_cannot_be_played_leaves_no_record(home):
    with pytest.raises(RefereeError, match="at most 2 players"):
        Game(Matches(), mode="dealt", deck=DECK[:20])
    with pytest.raises(RefereeError, match="arbiter"):
        Game(Matches(), arbiter=3)
    assert not Matches().list()


@pytest.mark.parametrize("players", [1, 9])
def test_a_table_that_does_not_fit_is_refused(players):
    with pytest.raises(RefereeError, match="2 to 8"):
        Game(players=[f"Player {seat}" for seat in range(players)], arbiter=0)


@pytest.mark.parametrize(
    ("play", "typed"),
    [
        ("lay 3", actions.Lay(seat=1, card=3)),
        ("lay city  or state:wild", actions.Lay(seat=1, card={"word": "city or state", "level": "wild"})),
        ("throw 0 not-sung 2", actions.Throw(seat=1, target=0, fault="not-sung", place=2)),
        ("audience 4 5", actions.AskAudience(seat=1, cards=(4, 5))),
        ("recover 3 4 5", actions.Recover(seat=1, card=3, price=(4, 5))),
        ("draw", actions.Draw(seat=1)),
        *((play, None) for play in ["", "undo", "song-heard 1", "pass", "sing now", "draw -1", "recover"]),
    ],
)
def test_a_spelled_move_is_the_typed_one_or_else_is_ignored(play, typed):
    parsed = Game().match.umpire.parse_action({"type": "move", "play": play, "seat": 1})
    assert parsed == (typed or actions.Move(play=play, seat=1))


def test_a_name_with_a_colon_is_announced_whole():
    game = Game(players=["Dr: Who", "East", "South"], target="hasty", rules=["checked=on"]).play(None, "lay love")
    song = game.sing(NORTH).match.state.open
    [cue] = game.match.apply(actions.SongHeard(began=song.began, cards=[[{"met": False}], [], []]))
    assert [*map(str, cue.phrases)] == ["No card, Dr: Who", "that word was not sung."]
    assert {*map(str, cue.phrases)} <= {*map(str, game.match.rehearsal())}


def test_every_turn_says_who_played_and_why():
    full = Game().sing(NORTH, "love")(Next()).play(EAST, "audience").sing(SOUTH, "moon").hear("moon")
    full.play(NORTH, "throw 2 not-sung 0")
    hasty = Game(target="hasty").play(None, "pass").sing(EAST)(Decide(fair=True))
    assert [(turn.player, turn.verdict, str(turn.why)) for game in (full, hasty) for turn in game.match.history()] == [
        ("North", "fair", "North scores 1."),
        ("East", "fair", "East asks the audience."),
        ("South", "foul", "Nothing in the song meets “moon”. North scores 3."),
        (None, "fair", "Nobody sang the card."),
        ("East", "fair", "South says that it was sung."),
    ]
