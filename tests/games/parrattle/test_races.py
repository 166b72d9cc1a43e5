import pytest

from referee.core.actions import Undo
from referee.core.events import Break, Heard, HeardUpTo, Kind
from referee.core.messages import to_json
from referee.games import games
from referee.games.parrattle.actions import Losers, Raced, StartRound
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.races import Buzzers, RaceWatch
from referee.games.parrattle.setup import Setup
from referee.hearing.seats import Sample
from referee.match.match import resume_match, start_match
from referee.store.matches import Matches

RACE = "blue parrot red hat", "yellow parrot red hat bubble"


class Buzzing:
    def __init__(self, table):
        self.table, self.buzzers = table, Buzzers()

    def wait(self, seconds):
        self.table.wait(seconds)
        if raced := self.buzzers.on_event(self.table.match, HeardUpTo(self.table.time)):
            self.table.do(raced)
        return self.table

    def press(self, *presses, error=0.0):
        """Each is a seat, and the seconds since the one before."""
        for seat, after in presses:
            self.wait(after)
            if raced := self.buzzers.press(self.table.match, seat, self.table.time, error):
                self.table.do(raced)
        return self.table


@pytest.fixture
def race(dealt):
    """The deck is dealt in turn, so these are North's card and East's."""
    return lambda *rules: dealt(*RACE, rules=["cards-each=5", *rules]).turns("blue").card()


@pytest.fixture
def unseen(table_for):
    setup = Setup(["North", "East", "South"], "real", ["buzzers=on"], forbidden=["red", "green"])
    return Buzzing(table_for(start_match(umpire_for(setup), Matches())).do(StartRound()))


@pytest.mark.parametrize(
    ("presses", "losers"),
    [
        pytest.param([(1, 0.5), (2, 0.1), (0, 0.1)], ["North"], id="the last"),
        pytest.param([(1, 0.5), (2, 0.1), (0, 0.04)], ["North", "South"], id="a tie"),
        pytest.param([(1, 0.5), (2, 0.1), (1, 0.3), (0, 0.1), (1, 0.1)], ["North"], id="only a first press counts"),
        pytest.param([(2, 0.1), (0, 0.4), (1, 0.2)], ["South"], id="too early to be an answer"),
        pytest.param([(0, 0.5), (7, 0.1)], ["East", "South"], id="no press is last"),
    ],
)
def test_buzzers_name_the_slowest(race, presses, losers):
    buzzing = Buzzing(race("buzzers=on"))
    buzzing.press(*presses)
    last = buzzing.wait(4)["last"]
    assert (last["reason"], last["takes_pile"], last["by_table"]) == ("slowest", losers, False)


def test_without_the_house_rule_presses_decide_a_race_only_if_everybody_presses(race):
    assert Buzzing(race()).press((0, 0.5), (2, 0.2), (1, 0.2))["last"]["takes_pile"] == ["East"]
    some = Buzzing(race())
    some.press((0, 0.5), (2, 0.2))
    assert some.wait(5)["last"]["verdict"] == "unsure"


@pytest.mark.parametrize(("error", "takers"), [(0.02, ["South"]), (0.15, [])])
def test_a_race_that_the_networks_delay_could_have_decided_is_left_to_the_table(race, error, takers):
    table = Buzzing(race("buzzers=on")).press((0, 0.5), (1, 0.5), (2, 0.2), error=error)
    assert table["last"]["takes_pile"] == takers


def test_buzzers_do_nothing_without_a_race_or_after_a_break(race, dealt):
    everyone = (0, 0.5), (1, 0.2), (2, 0.2)
    assert Buzzing(dealt(RACE[0], rules=["buzzers=on"]).card()).press(*everyone)["last"] is None
    buzzing = Buzzing(race("buzzers=on"))
    buzzing.press((0, 0.5)).do(Break(buzzing.table.time, "the microphone stopped"))
    assert buzzing.wait(4)["last"]["verdict"] == "unsure"


def test_with_real_cards_one_stray_press_punishes_nobody(unseen):
    unseen.press((0, 1))
    assert unseen.wait(4)["last"] is None


def test_with_real_cards_a_race_is_ruled_once_and_is_resumed_and_undone(unseen):
    table = unseen.press((0, 1), (2, 0.1), (1, 0.2))
    assert (table["phase"], table["last"]["takes_pile"]) == ("between", ["East"])
    unseen.wait(0.1).do(StartRound())
    assert len(unseen.wait(4)["turns"]) == 1
    table.match.close()
    resumed = resume_match(Matches(), table.match.id, games())
    assert to_json(resumed.view().turns) == table["turns"]
    resumed.apply(Undo(), Undo())
    assert resumed.state.phase == "race"
    resumed.close()


def test_an_unclear_sound_from_the_only_silent_player_is_a_question(race):
    table = race()
    shown = table.time
    sounds = [Heard.of(Kind.CALL, "parrattle", shown + 0.5, shown + 1, shown + 1, channel=seat) for seat in (0, 1)]
    mumble = Heard.of(Kind.OTHER, None, shown + 0.4, shown + 1, shown + 1, sure=False, channel=2)
    assert table.do(Raced(shown=shown, sounds=(*sounds, mumble), up_to=shown + 5))["phase"] == "race"
    assert table.do(Raced(shown=shown, sounds=sounds, up_to=shown + 5))["last"]["takes_pile"] == ["South"]


def test_a_race_is_looked_at_in_a_lull_and_when_its_time_is_up(race):
    table, watch = race().say("parrattle"), RaceWatch()
    watch.on_event(table.match, table.match.state.turns[-1].call)
    looks = [watch.on_event(table.match, HeardUpTo(table.wait(0.25).time)) for _ in range(30)]
    assert [look.over for look in looks if look] == [False, True]
    assert not watch.waiting(table.match)


def test_a_look_has_its_own_copy_of_the_voices_that_the_match_has_learnt(race):
    table, watch, sample = race().say("parrattle"), RaceWatch(), Sample(False, (1.0, 0.0), -20)
    table.match.seats.voices[1].learn([sample])
    look = watch.on_event(table.match, HeardUpTo(table.wait(5).time))
    table.match.seats.voices[1].forget()
    assert [list(voice.samples[False]) for voice in look.voices] == [[], [sample], []]


def test_a_race_that_undo_brings_back_later_is_left_to_the_table(race):
    table, watch = race().say("parrattle").do(Losers(seats=(0,))).wait(3600).do(Undo()), RaceWatch()
    assert table["phase"] == "race"
    assert watch.on_event(table.match, HeardUpTo(table.time)) is None
    assert not watch.waiting(table.match)
