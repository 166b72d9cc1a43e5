import asyncio

import pytest

from referee.core.errors import RefereeError
from referee.games import games
from referee.store.settings import Settings, load_settings, save_settings
from referee.table.preferences import Preferences


def test_settings_are_remembered():
    settings = Settings(players=["Weiß", "Олена"], rules=["limit=5"], theme="dark")
    save_settings(settings)
    assert load_settings() == settings


@pytest.mark.parametrize(
    ("content", "players"), [("{", []), ("[]", []), ('{"version": 1, "pace": "soon", "players": ["North"]}', ["North"])]
)
def test_what_is_damaged_falls_back_to_its_default(home, content, players):
    (home / "settings.json").write_text(content)
    assert load_settings() == Settings(players=players)


def test_newer_settings_are_refused_and_left_alone(home):
    (home / "settings.json").write_text('{"version": 99}')
    for use in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(RefereeError, match=r"settings\.json is from a newer"):
            use()
    assert (home / "settings.json").read_text() == '{"version": 99}'


def test_two_tables_keep_each_others_changes():
    async def evening():
        save_settings(Settings(rules=["limit=4", "strict=on"], open_match="old", games={"game": {"target": 30}}))
        one, other = Preferences(games()), Preferences(games())
        await other.remember(keep_sound=False, games={"game": {"target": 30, "deck": ["7"]}}, rules=["limit=4"])
        await one.remember(open_match=None, games={"game": {"target": 50}}, rules=[*one.stored.rules, "Mia.limit=7"])
        return one.stored

    seen, stored = asyncio.run(evening()), load_settings()
    assert seen == stored
    assert (stored.keep_sound, stored.open_match, stored.rules) == (False, None, ["limit=4", "Mia.limit=7"])
    assert stored.games == {"game": {"target": 50, "deck": ["7"]}}


def test_a_change_that_could_not_be_saved_goes_with_the_next(home):
    async def evening():
        table = Preferences(games())
        (home / "settings.json").mkdir()
        await table.remember(pace=2)
        (home / "settings.json").rmdir()
        await table.remember(voice="brief")

    asyncio.run(evening())
    assert (load_settings().pace, load_settings().voice) == (2, "brief")
