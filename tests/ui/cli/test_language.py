"""The terminal follows `--lang`, or else the system. Programs get English unless they ask."""

import json

import pytest

from referee.core.locales import system_language
from referee.ui.cli.main import main


@pytest.fixture
def system(monkeypatch):
    def set_(**variables):
        for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "de_DE@euro", "LC_ALL": "fr_CH"}, "fr"),
        ({"LANGUAGE": "nl:de:en", "LANG": "fr_FR"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "C.UTF-8"}, None),
        ({"LANG": "ja_JP.UTF-8"}, None),
    ],
)
def test_the_systems_language(system, variables, language):
    system(**variables)
    assert system_language() == language


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ([], "Der Tiger ist blau"),
        (["--lang", "fr"], "Le tigre est bleu"),
        (["--json"], "The tiger is blue"),
        (["--json", "--lang=Português"], "O tigre é azul"),
    ],
)
def test_a_ruling_on_a_german_system(system, tmp_path, capsys, flags, why):
    system(LANG="de_DE.UTF-8")
    (turns := tmp_path / "turns.csv").write_text("card,forbidden,said\nblue tiger red hat,red+green,blue")
    assert main(["judge", "--turns", str(turns), "--players", "A,B", *flags]) == 0
    printed = capsys.readouterr().out
    if "--json" in flags:
        line = json.loads(printed.splitlines()[0])
        assert (line["verdict"], line["expected"]) == ("fair", ["blue"])
        printed = line["why"]
    assert why in printed


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["judge", "--lang", "de"], "Es fehlt: --players"),
        (["matches", "--lang", "pt", "--what"], "argumentos desconhecidos: --what"),
        (["table", "--port", "x", "--lang", "de"], "--port: 'x' ist kein gültiger Wert"),
        (["hear", "a.wav", "--lang", "de", "--engine", "x"], "'x' steht nicht zur Wahl"),
        (["matches", "--lang", "xx"], "« xx »".replace(" ", "\xa0")),
        (["matches", "--lang"], "il manque une valeur"),
    ],
)
def test_a_mistyped_command_on_a_french_system(system, capsys, arguments, said):
    system(LANG="fr_FR.UTF-8")
    assert main(arguments) == 2
    assert said in capsys.readouterr().err


def test_the_help_follows_the_flag(capsys):
    with pytest.raises(SystemExit):
        main(["doctor", "--help", "--lang", "de"])
    assert "diese Hilfe anzeigen" in capsys.readouterr().out
