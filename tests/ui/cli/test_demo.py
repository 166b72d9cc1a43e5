import json

import pytest

from referee.ui.cli.main import main


@pytest.mark.every_python
def test_the_demo_hears_a_cluck_a_parra_call_a_wrong_colour_and_a_hesitation(capsys):
    assert main(["demo", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["heard"], line["reason"] or line["verdict"]) for line in lines] == [
        ("blue", "fair"),
        ("yellow", "fair"),
        ("cluck", "fair"),
        ("parra-purple", "fair"),
        ("red", "fair"),
        ("tiger", "fair"),
        ("purple", "wrong-call"),
        ("yellow", "hesitation"),
    ]
