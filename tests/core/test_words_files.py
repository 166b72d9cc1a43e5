import pytest

from referee.core.errors import RefereeError
from referee.core.events import Kind
from referee.core.languages import language_of, languages
from referee.core.vocabulary import load_vocabulary
from referee.core.words_files import read_words
from referee.games import games

GAMES = ("parrattle", "pug-party", "pablo")
OTHERS = ("de", "fr", "pt")


@pytest.fixture
def italian(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_WORDS", str(tmp_path))
    (tmp_path / "parrattle").mkdir()
    return tmp_path / "parrattle" / "words.it.toml"


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_its_own_words_in_each_language(game, language):
    own, english = (load_vocabulary(game, code).with_real_cards().for_table(["Anna"]) for code in (language, "en"))
    assert set(own.phrases.values()) == set(english.phrases.values())
    left_in_english = {said[1:] for said in own.phrases if said[1:]} & {said[1:] for said in english.phrases}
    alike = {"pause", "foul", "replay", "six", "zero", "zeros", "megapug", "breakdancer"}
    assert {word for said in left_in_english for word in said} <= alike


@pytest.mark.parametrize("language", ["en", *OTHERS])
@pytest.mark.parametrize("game", GAMES)
def test_no_words_mean_two_things(game, language):
    words = read_words(game, language)
    sections = *words.phrases.values(), *words.real_cards.values()
    ways = [said for section in sections for own in section.values() for said in own]
    assert len(ways) == len(set(ways))


@pytest.mark.parametrize("text", ["de", " DE ", "de-AT", "de_DE.UTF-8", "Deutsch", "german", "allemand", "alemao"])
def test_a_language_is_taken_as_people_write_it(text):
    assert language_of(text) == "de"


def test_a_player_has_their_own_language_or_the_tables():
    players = games()["pug-party"].seat(["Oma", "Tom", "Zoé"], ["lang=de", "Tom.lang=EN", "Zoe.language=français"])
    assert [player.language for player in players] == ["de", "en", "fr"]
    with pytest.raises(RefereeError, match=r'"klingon".*en, de, fr or pt'):
        games()["pablo"].seat(["Oma", "Tom"], ["Tom.lang=klingon"])


def test_a_name_is_called_with_the_languages_own_letters_and_numbers():
    words = load_vocabulary("parrattle", "de").with_real_cards().for_table(["Jürgen", "Олена"])
    said = {" ".join(said): text for said, (_, text) in words.phrases.items()}
    assert (said["schiri jürgen ist dran"], said["schiri olena gewinnt"]) == ("turn 0", "wins 1")
    assert said["schiri spieler zwei nimmt"] == "takes 1"


def test_what_a_new_language_leaves_out_stays_english(italian):
    italian.write_bytes('\ufeff[Calls]\r\nblue = "Blu"\r\n'.encode())
    words = load_vocabulary("parrattle", "it")
    assert ("it" in languages(), "it" in languages("pablo"), words.clucks) == (True, False, True)
    assert (words.phrases["blu",], words.phrases["referee", "undo"]) == ((Kind.CALL, "blue"), (Kind.COMMAND, "undo"))
    assert ("blue",) not in words.phrases


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[calls]\nblue = [blu]", "line 2"),
        ("[calls]\nblue = []", "calls.blue"),
        ("[calls]\nblue = [7]", "calls.blue"),
        ('[calls]\nblu = ["blue"]', 'no "calls.blu"'),
        ('filler = ["ehm"]', '"filler"'),
        ('calls = "blu"', '"calls"'),
        ('[calibration]\ntrust = "much"', "calibration.trust"),
        ("version = 2", "newer"),
    ],
)
def test_a_faulty_words_file_is_refused_with_its_name_and_the_cause(italian, text, cause):
    italian.write_text(text)
    with pytest.raises(RefereeError, match=f"words.it.toml.*{cause}"):
        load_vocabulary("parrattle", "it")
