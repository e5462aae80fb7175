"""The command as a whole, and as a process among others."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from PIL import Image

from tools import DRIVE

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals and pipes")


def start(*words, environment=None, **options):
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "tools.cli", *map(str, words)],
        env={**os.environ, "PYTHONPATH": str(DRIVE), "PYTHONUNBUFFERED": "", **(environment or {})},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
    )


@pytest.mark.parametrize(
    "words",
    [
        "deal spider 1",
        "deal klondike 0",
        "deal klondike x",
        "--board nokia",
        "--scale 0",
        "replay gone",
        "dance",
    ],
)
def test_a_mistake_gets_a_message(patience, words):
    status, out, err = patience(*words.split())
    assert status and not out and "patience" in err


@pytest.mark.slow
def test_a_path_that_the_terminal_cannot_show_is_escaped(tmp_path):
    words = "bundle", tmp_path / "Игры", "--board", "pybadge"
    process = start(*words, environment={"PYTHONIOENCODING": "cp1252"})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"") and rb"\u0418" in out
    assert (tmp_path / "Игры/code.py").is_file()


@posix_only
@pytest.mark.parametrize("words", ["deal junction 1", "--help"])
def test_a_reader_that_has_gone_is_no_error(words):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*words.split(), stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_one_message():
    with open("/dev/full", "w") as full:
        process = start("deal", "junction", 1, stdout=full)
    assert process.communicate()[1] == b"patience: No space left on device\n"
    assert process.returncode == 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("delay", [0, 0.03, 0.15])
def test_ctrl_c_while_the_workers_are_starting_is_quiet_and_ends_them(delay):
    process = start(
        *("autoplay", "klondike", "--deals", "1-9999", "--jobs", 2),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as at a terminal
    )
    while len(psutil.Process(process.pid).children()) < 2:  # Python's own helper, and a worker
        assert process.poll() is None
        time.sleep(0.002)
    time.sleep(delay)
    os.killpg(process.pid, signal.SIGINT)
    err = process.communicate(timeout=60)[1]  # this waits for every worker to let go of the pipe
    assert process.returncode == 130
    assert b"Traceback" not in err and b"Warning" not in err


@pytest.mark.slow
def test_pictures_makes_the_readmes_images(patience, tmp_path):
    assert patience("pictures", "p")[0] == 0
    assert sorted(os.listdir("p")) == sorted(os.listdir(DRIVE / "docs/pictures"))
    assert Image.open(tmp_path / "p/play.gif").n_frames > 100
