"""What the lock file installs needs no compiler on any system that the referee is meant for."""

import re
import tomllib

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from referee.bootstrap import CHECKOUT, INTEL_MAC_PYTHONS

LOCK = tomllib.loads((CHECKOUT / "uv.lock").read_text("utf-8"))
PACKAGES = LOCK["package"]
MINORS = [minor for minor in range(40) if f"3.{minor}" in SpecifierSet(LOCK["requires-python"])]
PURE_SOURCE = {"srt"}
"""Vosk asks for it. It is one file of Python, published without a wheel."""


def linux(machine):
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29))]


SYSTEMS = {
    "macOS 14 on Apple silicon": ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64"))),
    "macOS 13 on Intel": ("darwin", "x86_64", list(tags.mac_platforms((13, 0), "x86_64"))),
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Linux": ("linux", "x86_64", linux("x86_64")),
    "Linux on Arm": ("linux", "aarch64", linux("aarch64")),
}


def installed(environment):
    [referee] = [package for package in PACKAGES if package["name"] == "referee"]
    found, wanted = {}, [*referee["dependencies"], *referee["optional-dependencies"]["voice"]]
    while wanted:
        need = wanted.pop()
        if need["name"] not in found and ("marker" not in need or Marker(need["marker"]).evaluate(environment)):
            [package] = [
                one for one in PACKAGES if one["name"] == need["name"] and need.get("version") in (None, one["version"])
            ]
            found[need["name"]] = package
            wanted += package.get("dependencies", [])
    return found.values()


@pytest.mark.parametrize("minor", MINORS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_has_a_wheel(system, minor):
    name, machine, platforms = SYSTEMS[system]
    python = {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    packages = installed(python | {"sys_platform": name, "platform_machine": machine})
    fitting = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }
    without = {
        package["name"]
        for package in packages
        if not any(
            fitting & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3] for wheel in package.get("wheels", [])
        )
    }
    if "Intel" in system and f"3.{minor}" not in SpecifierSet(INTEL_MAC_PYTHONS):
        assert without == PURE_SOURCE | {"onnxruntime"}
    else:
        assert without == PURE_SOURCE


@pytest.mark.parametrize("page", ["README.md", "docs/install.md"])
def test_the_manual_names_these_pythons_and_asks_uv_for_one_that_every_system_has(page):
    text = (CHECKOUT / page).read_text("utf-8")
    assert f"Python 3.{MINORS[0]} to 3.{MINORS[-1]}" in text
    assert set(re.findall(r'--python "(.*?)"', text)) == {INTEL_MAC_PYTHONS}


def test_ci_runs_each_of_them():
    assert f"pythons=({' '.join(f'3.{minor}' for minor in MINORS)})" in (CHECKOUT / ".ci/run").read_text("utf-8")
