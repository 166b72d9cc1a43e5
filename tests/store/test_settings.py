import pytest

from referee.core.errors import RefereeError
from referee.store.settings import Settings, load_settings, save_settings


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
    (home / "settings.json").write_text('{"version": 2}')
    for use in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(RefereeError, match=r"settings\.json is from a newer"):
            use()
    assert (home / "settings.json").read_text() == '{"version": 2}'
