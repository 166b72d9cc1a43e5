import os
import subprocess
import sys

import pytest

from referee.ui.cli import matches, table
from referee.ui.cli.main import main

PROGRAM = [sys.executable, "-c", "import sys; from referee.ui.cli.main import main; sys.exit(main())"]


@pytest.mark.parametrize("arguments", [["fly"], ["judge"], ["hear", "a.wav", "--engine", "ears"]])
def test_wrong_arguments_get_one_line(arguments, capsys):
    assert main(arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("arguments", [[], ["--no-browser"]])
def test_no_command_means_the_table(arguments, monkeypatch):
    monkeypatch.setattr(table, "run", lambda args: 7)
    assert main(arguments) == 7


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupted(args):
        raise KeyboardInterrupt

    monkeypatch.setattr(matches, "run", interrupted)
    assert (main(["matches"]), capsys.readouterr().err) == (130, "")


def test_a_reader_that_goes_away_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*PROGRAM, "matches"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_names_survive_an_ascii_locale():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*PROGRAM, "matches", "--delete", "Олена"], capture_output=True, env=environment)
    assert "Олена" in result.stderr.decode()


def test_finding_the_commands_loads_nothing_heavy():
    script = "import sys; from referee.ui.cli.main import main; main(['--version']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "referee.ui.cli.play" in loaded
    assert not {"numpy", "pydantic", "fastapi", "rich"}.intersection(loaded)
