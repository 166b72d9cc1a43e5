import re
import shlex
from pathlib import Path

import pytest

from referee.ui.cli.main import main

ROOT = Path(__file__).parents[1]
EXAMPLES = re.findall(r"^\$ python3 -m referee (.*)\n([^$`]*)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)


def test_the_readme_has_examples():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command.split()[0] for command, _ in EXAMPLES])
def test_an_example_prints_what_the_readme_shows(command, shown, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert re.fullmatch(".*".join(re.escape(" ".join(part.split())) for part in shown.split("...")), printed)


@pytest.mark.parametrize("page", [ROOT / "README.md", ROOT / "models/README.md", *sorted(ROOT.glob("docs/*.md"))])
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
