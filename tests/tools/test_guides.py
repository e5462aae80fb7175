"""The manual's recipes, followed as they are written."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile

import pytest

from game.sheets.own import read_sheet
from tests.boards.test_check import home_made, is_framed
from tools import DRIVE
from tools.install.homemade import read_wiring
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def copy(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests", "build", "*.egg-info")
    return shutil.copytree(DRIVE, tmp_path / "checkout", ignore=ignored)


@pytest.mark.slow
def test_a_new_game_is_added_as_the_guide_says(copy):
    guide = (DRIVE / "CONTRIBUTING.md").read_text()
    patience = (sys.executable, "-m", "tools.cli")

    def moves_by_hints():
        run(*patience, "sheets", cwd=copy)
        script = "press down\npress a\n" * 3 + "wait 2000\ncut\nstate\n"
        play = ("--game", "somerset", "--deal", 5, "--script", "-")
        state = json.loads(run(*patience, *play, cwd=copy, input=script))
        assert (state["game"], state["stats"]["played"]) == ("somerset", 1)
        return len(state["moves"])

    (sheet,) = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    (copy / "assets/source/sheets/somerset.toml").write_text(sheet)
    assert moves_by_hints() == 3
    rules, family = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    (copy / "game/rules/somerset.py").write_text(rules)
    catalogue = copy / "game/catalogue.py"
    before, families, after = re.split(r"(?ms)^(FAMILIES.*?)(?=^\))", catalogue.read_text())
    catalogue.write_text(before + families + family + "," + after)
    assert moves_by_hints() == 3


def test_the_manuals_sheet_is_a_game():
    (sheet,) = re.findall(r"```toml\n(.*?)```", (DRIVE / "docs/sheets.md").read_text(), re.DOTALL)
    assert read_sheet("grans.toml", sheet.encode())[:2] == ("grans", b"Gran's Yukon")


def test_a_screen_is_added_as_the_architecture_page_says(copy):
    page = (DRIVE / "docs/architecture.md").read_text()
    screen, route = map(textwrap.dedent, re.findall(r"```python\n(.*?) *```", page, re.DOTALL))
    (copy / "game/ui/menus/about.py").write_text(screen)
    with (copy / "game/ui/routes.py").open("a") as routes:
        routes.write(route)
    visit = """
        from tests.handheld import Handheld
        from game.ui.requests import Open
        from game.ui.routes import ABOUT
        handheld = Handheld("golf")
        handheld.press("start")
        handheld.go(Open(ABOUT))
        print(handheld.showing)
        handheld.press("b")
        print(handheld.showing)
    """
    (copy / "tests").symlink_to(DRIVE / "tests")
    shown = run(sys.executable, "-c", "import tools.sim" + textwrap.dedent(visit), cwd=copy)
    assert shown.split() == ["about", "menu"]


@pytest.mark.slow
def test_the_wheel_plays_and_bundles_away_from_the_checkout(copy, tmp_path):
    build = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
    run(sys.executable, "-P", "-c", build, tmp_path, cwd=copy)
    shutil.rmtree(copy)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    assert [path.name for path in (tmp_path / "site").glob("[a-z]*") if "-" not in path.name] == [
        "patience"
    ]
    where = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}
    patience = (sys.executable, "-m", "patience.cli")
    assert str(tmp_path) in run(sys.executable, "-c", "import patience, game; print(game)", **where)
    assert '"moves": ["d"]' in run(
        *patience, "--script", "-", input="press a\npress b\nstate", **where
    )
    run(*patience, "bundle", "game.zip", "--board", "pybadge", **where)
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path / "drive")
    for name in (
        "LICENSE.txt",
        "code.py",
        "assets/160x128.bin",
        "assets/book/junction.bin",
        "game/main.mpy",
    ):
        assert (tmp_path / "drive" / name).stat().st_size


def test_the_manuals_wirings_match_their_diagrams_and_show_a_whole_picture():
    manual = (DRIVE / "docs/boards.md").read_text("utf-8")
    wirings = re.findall(r"```text\n(Pico.*?)```\s+```toml\n(.*?)```", manual, re.DOTALL)
    assert len(wirings) == 2 and wirings[0][1] == EXAMPLE_SETTINGS
    buttons = set(re.findall(r"(GP\d+)\S+\[", manual))
    for diagram, settings in wirings:
        wiring = read_wiring(settings.encode(), HOME_MADE)
        assert set(wiring.pins) == buttons | set(re.findall(r"GP\d+", diagram))
        assert not wiring.warnings and is_framed(home_made(settings, holding="a").picture())
