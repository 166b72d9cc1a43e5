"""What it costs to refuse input that is past a limit: CPU time and peak memory of the whole command.

python -m benchmarks.limits
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

HEADER = "card,forbidden,said\n"
ROW = "colour card,red+green,blue\n"
JUDGE = ["judge", "--players", "North,East", "--turns"]


def make_cases(folder: Path) -> dict[str, list[str]]:
    def text(name: str, content: str, size: int | None = None) -> str:
        (path := folder / name).write_text(content)
        os.truncate(path, size or len(content))
        return str(path)

    def zipped(name: str, files: dict[str, bytes]) -> str:
        with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for inner, content in files.items():
                archive.writestr(inner, content)
        return str(folder / name)

    return {
        "a table of 2 GB": [*JUDGE, text("large.csv", HEADER, 2 * 10**9)],
        "300,000 rows": [*JUDGE, text("long.csv", HEADER + ROW * 300_000)],
        "4 million columns": [*JUDGE, text("wide.csv", HEADER + "x," * 4_000_000)],
        "a cell of 9 MB": [*JUDGE, text("open.csv", f'{HEADER}"{"x" * 9_000_000}')],
        "90,000 prompts": ["packs", "--add", text("prompts.csv", HEADER + ROW * 90_000)],
        "a zip of 2 GB": ["packs", "--add", text("large.zip", "PK", 2 * 10**9)],
        "a zip that unpacks to 300 MB": ["packs", "--add", zipped("zeros.zip", {"zeros": bytes(3 * 10**8)})],
        "a zip of 100,000 files": ["packs", "--add", zipped("many.zip", dict.fromkeys(map(str, range(10**5)), b""))],
        "a zip 1,500 folders deep": ["packs", "--add", zipped("deep.zip", {"a/" * 1500 + "x": b""})],
        "a name of 100,000 letters": ["practice", "--player", "N" * 10**5],
        "lyrics of 100,000 letters": ["score", "--cards", "amor", "--lyrics", "la " * 33_333],
    }


def main() -> None:
    program = [sys.executable, "-c", "import sys; from referee.ui.cli.main import main; sys.exit(main())"]
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts from its parent's, so this process does none of the work.
        with ProcessPoolExecutor(1) as pool:
            cases = pool.submit(make_cases, Path(folder)).result()
        for name, arguments in cases.items():
            environment = os.environ | {"REFEREE_HOME": folder}
            with subprocess.Popen([*program, *arguments], stderr=subprocess.PIPE, text=True, env=environment) as child:
                assert child.stderr
                said, (_, status, usage) = child.stderr.read(), os.wait4(child.pid, 0)
            if os.waitstatus_to_exitcode(status) != 2 or said.count("\n") != 1:
                sys.exit(f"{name} was not refused in one line: {said}")
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
            cause = said.strip().replace(f"{folder}{os.sep}", "").removeprefix("referee: ")
            print(f"{name:30}{usage.ru_utime + usage.ru_stime:5.1f} s{peak:6.0f} MB  {cause[:100]}", flush=True)


if __name__ == "__main__":
    main()
