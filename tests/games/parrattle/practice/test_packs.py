import io
import shutil
import stat
import zipfile

import numpy as np
import pytest
from filelock import FileLock

from referee.audio.files import write_audio
from referee.audio.takes import LOUDNESS
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.games.parrattle.practice.packs import MOST_PROMPTS, open_pack, read_sound
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.rules.calls import Rule
from referee.store import zips
from tests.rooms import add, hiss
from tests.workbooks import xlsx

HEADER = "card,forbidden,other,previous,audio\n"
CLEAN = (
    f"{HEADER}blue tiger red hat,red+green,,,\nred parrot red hat bubble,blue+red,colour card,parra-blue,a/Zé.flac\n"
)


@pytest.fixture
def files(clip):
    write_audio(sound := io.BytesIO(), add(hiss(3, 0.0001), clip("parra-blue"), 1, 0.02))
    return {"prompts.csv": CLEAN.encode(), "a/Zé.flac": sound.getvalue()}


@pytest.fixture
def folder(tmp_path, files):
    (tmp_path / "pack" / "a").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "pack" / name).write_bytes(content)
    return tmp_path / "pack"


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def positions(path):
    with open_pack(path) as pack:
        return [(prompt.key, prompt.audio and prompt.audio.name) for prompt in pack.prompts]


def test_the_starter_pack_has_every_rule_and_several_whole_voices():
    pack = Shelf().read(STARTER)
    assert {prompt.due().rule for prompt in pack.prompts} == set(Rule) - {Rule.UNSEEN}
    assert len(pack.voices) >= 3
    assert all(prompt.audio.stem == prompt.previous for prompt in pack.prompts if prompt.due().rule is Rule.COPY)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("cp850"),
        CLEAN.replace("parra-blue", "ｐａｒｒａ-ｂｌｕｅ").encode(),
        CLEAN.encode("ascii", "replace"),
        f"My prompts\n\n{CLEAN.upper()},,,,\n".encode("utf-8-sig"),
        CLEAN.replace("a/Zé", ".\\a\\Ze\u0301").replace("parra-blue", "Parra Blue").replace(",,,", ",-,-,").encode(),
    ],
)
def test_prompts_as_a_spreadsheet_saves_them_load_like_clean_ones(folder, content):
    clean = positions(folder)
    (folder / "prompts.csv").write_bytes(content)
    assert positions(folder) == clean
    assert clean[1] == ("red parrot red hat bubble/blue+red/colour card/parra-blue", "Zé.flac")


def test_a_zip_of_the_folder_or_of_its_files_is_the_same_pack(folder, files, tmp_path):
    nested = {f"My pack/{name}": content for name, content in files.items()} | {"__MACOSX/My pack/._x": b""}
    assert positions(zipped(tmp_path / "a.zip", files)) == positions(zipped(tmp_path / "b.zip", nested))
    assert positions(tmp_path / "a.zip") == positions(folder)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("pink tiger,red+green", '"pink tiger" is no card'),
        ("colour card,red", "two different colours"),
        ("colour card,", '"forbidden" is empty'),
        ("colour card,red+green,,orange", '"orange" is no call'),
        ("colour card,red+green,,,gone.wav", 'no file "gone.wav"'),
        *(
            (f"colour card,red+green,,,{path}", "outside the pack")
            for path in ("../x.flac", "/x.flac", "C:\\x", "link")
        ),
    ],
)
def test_a_wrong_row_is_named_and_nothing_is_written(folder, home, row, cause):
    (folder.parent / "x.flac").touch()
    (folder / "link").symlink_to(folder.parent / "x.flac")
    (folder / "prompts.csv").write_text(f"{CLEAN}{row}\n", encoding="utf-8")
    with pytest.raises(RefereeError, match=f"prompts.csv, row 4: .*{cause}"):
        Shelf().add(folder)
    assert not list(home.iterdir())


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = stat.S_IFLNK << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        *(({name: b"x"}, "outside the pack") for name in ("../x", "a/../../x", "/x", "..\\x", "C:x", link("x"))),
        ({"zeros": bytes(200_000)}, "unpacks to over"),
        ({str(number): b"" for number in range(50)}, "over 50 files"),
        ({"a/" * 1500 + "x": b""}, "deep"),
    ],
)
def test_a_zip_that_leads_outside_or_is_too_much_is_refused_unwritten(tmp_path, files, monkeypatch, extra, cause):
    monkeypatch.setattr(zips, "LARGEST_ZIP", 200_000)
    monkeypatch.setattr(zips, "MOST_FILES", 50)
    with pytest.raises(RefereeError, match=f"pack.zip: .*{cause}"):
        zips.unpack(zipped(tmp_path / "pack.zip", files | extra), tmp_path / "in" / "here")
    assert [path.name for path in tmp_path.iterdir()] == ["pack.zip"]


def test_too_many_prompts_and_too_long_a_sound_are_refused(folder):
    write_audio(folder / "a" / "Zé.flac", hiss(11))
    with pytest.raises(RefereeError, match="over 10 seconds"):
        Shelf().add(folder)
    (folder / "prompts.csv").write_text(HEADER + "colour card,red+green\n" * (MOST_PROMPTS + 1))
    with pytest.raises(RefereeError, match=f"from 1 to {MOST_PROMPTS}"):
        positions(folder)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_is_read_as_an_editor_saves_it(folder, encoding):
    (folder / "pack.toml").write_bytes('Version = "1"\rtitle\xa0= “Weiß’s own”\r'.encode(encoding))
    with open_pack(folder) as pack:
        assert pack.title == "Weiß’s own"


def test_a_pack_is_added_trimmed_and_levelled_exported_and_deleted(folder, tmp_path, clip):
    shelf = Shelf()
    first = shelf.add(folder)
    (tmp_path / "out.zip").write_bytes(shelf.zipped(first))
    assert (first, shelf.add(tmp_path / "out.zip")) == ("pack", "pack-2")
    shelf.delete(first)
    assert [(pack.id, pack.prompts) for pack in shelf.summaries()[1:]] == [("pack-2", 2)]
    sound = read_sound(shelf.read("pack-2").prompts[1].audio)
    assert len(sound) <= len(clip("parra-blue")) + 0.1 * RATE
    assert np.sqrt(np.convolve(sound**2, np.full(2048, 1 / 2048)).max()) == pytest.approx(LOUDNESS, rel=0.3)
    for id in STARTER, "..":
        with pytest.raises(RefereeError):
            shelf.delete(id)


def test_the_prompts_may_be_a_workbook(folder):
    clean = positions(folder)
    (folder / "prompts.csv").unlink()
    (folder / "prompts.xlsx").write_bytes(xlsx([line.split(",") for line in CLEAN.splitlines()]))
    assert positions(folder) == positions(folder / "prompts.xlsx") == clean


@pytest.mark.parametrize("kept", [0, 0.5, 0.95])
def test_a_pack_with_a_cut_sound_is_listed_with_its_fault(folder, kept):
    shelf = Shelf()
    [sound] = shelf.read(shelf.add(folder)).sounds
    assert [pack.problem for pack in shelf.summaries()] == [None, None]
    sound.write_bytes(sound.read_bytes()[: round(sound.stat().st_size * kept)])
    assert str(shelf.summaries()[1].problem).startswith(f"{sound}: ")


def test_a_killed_imports_draft_is_cleared_and_a_running_ones_is_not(folder, home):
    draft = shutil.copytree(folder, home / "packs" / ".draft-left" / "pack").parent
    with FileLock(home / "packs.lock"):
        assert [pack.id for pack in Shelf().summaries()] == [STARTER]
    assert draft.exists()
    Shelf().summaries()
    assert not draft.exists()
