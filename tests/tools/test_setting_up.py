"""`tools/run.py`, and an installed copy that is run in a checkout."""

import shutil
import subprocess
import sys

import pytest

from tools import DRIVE, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the environments use links")


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """As Debian leaves one when it has no python3-venv. Pip is slow, so an empty one stands in."""
    folder, call = tmp_path / ".venv", subprocess.call
    subprocess.run([sys.executable, "-P", "-m", "venv", "--without-pip", folder], check=True)
    for name, path in (("ENVIRONMENT", ""), ("PROGRAMS", "bin"), ("PYTHON", "bin/python")):
        monkeypatch.setattr(run, name, folder / path)

    def with_an_empty_pip(words, **options):
        if "venv" not in words:
            return call(words, **options)
        status = call([*words, "--without-pip"], **options)
        (next(folder.glob("lib/*/site-packages")) / "pip.py").touch()
        return status

    monkeypatch.setattr(subprocess, "call", with_an_empty_pip)
    return folder


def test_a_half_made_environment_is_finished_and_one_whose_python_has_gone_is_made_again(
    environment, capfd, monkeypatch
):
    (environment / "mine").touch()
    run.set_up("")
    assert run.runs("-m", "pip", "--version") and (environment / "mine").exists()
    assert run.PYTHON.is_symlink() and "Setting up" in capfd.readouterr().err
    run.set_up("")
    assert not capfd.readouterr().err
    for link in environment.glob("bin/python*"):
        link.unlink()
        link.symlink_to(environment / "an interpreter that was removed")
    run.set_up("")
    assert run.runs("-m", "pip", "--version")


def test_a_python_that_cannot_make_one_is_given_the_remedy(environment, monkeypatch):
    monkeypatch.setattr(sys, "executable", shutil.which("false"))
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.set_up("")
    assert not list(environment.glob("installed*"))


@pytest.mark.parametrize("edited", ["game/rules/yukon.py", "assets/lessons.txt"])
def test_a_copy_says_so_when_it_ignores_a_checkouts_changes(patience, tmp_path, edited):
    for name in ("game", "assets"):
        shutil.copytree(DRIVE / name, tmp_path / name)
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/run.py").touch()
    assert patience("deal", "golf", 1)[::2] == (0, "")
    (tmp_path / edited).write_text("# mine")
    status, _, said = patience("deal", "golf", 1)
    assert status == 0 and f"ignores the changes in {tmp_path}" in said
