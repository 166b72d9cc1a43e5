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


def test_a_bug_is_one_line_for_a_user_and_an_exception_for_a_test(monkeypatch, capsys, home):
    monkeypatch.setattr(matches, "run", lambda args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main(["matches"])
    assert "Traceback" in capsys.readouterr().err
    monkeypatch.delenv("REFEREE_TRACEBACKS")
    assert main(["matches"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "referee doctor --report" in line
    assert (home / "referee.log").read_text("utf-8").count("ZeroDivisionError") == 2


def test_it_runs_with_no_terminal_as_under_pythonw():
    script = f"import sys; sys.stdin = sys.stdout = sys.stderr = None; {PROGRAM[-1]}"
    assert [subprocess.call([sys.executable, "-c", script, command]) for command in ("matches", "fly")] == [0, 2]
