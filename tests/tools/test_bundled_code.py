"""What slimming and precompiling keep, and what they leave out."""

import ast
import os
import re
import subprocess

import pytest

from tests.tools.drives import put
from tools import DRIVE
from tools.install.arrange import imported_as
from tools.install.constants import Constants
from tools.install.contents import files_for, linked_source_for
from tools.install.modules import description_of, runs_cpython
from tools.install.mpy import for_micropython, thinned
from tools.install.slim import slim
from tools.specs import HOME_MADE, SPECS, SPRIG


def under_micropython(program, folder, files, script):
    put(folder, for_micropython(files))
    path = os.pathsep.join((".", "lib", str(DRIVE / "tools/bench/standins")))
    environment = {**os.environ, "MICROPYPATH": path}
    command = [program, "-c", script]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("board", ["pybadge", HOME_MADE, "pajenicko_picopad"])
def test_every_precompiled_module_loads(micropython, tmp_path, board):
    files = files_for(board)
    paths = [name.removeprefix("lib/") for name in files if name.endswith(".mpy")]
    modules = [path[:-4].removesuffix("/__init__").replace("/", ".") for path in paths]
    script = (
        "import game.main\n"
        + "".join(f"__import__({imported_as(name)!r})\n" for name in modules)
        + "print(game.main.__file__)"
    )
    # The firmware's; loading calls nothing in them.
    for module in ("bitmaptools", "traceback", "adafruit_bus_device/i2c_device"):
        files[f"lib/{module}.py"] = b"def __getattr__(name): return None"
    done = under_micropython(micropython, tmp_path, files, script)
    assert (done.stderr, done.stdout) == ("", "game/main.mpy\n")


@pytest.mark.parametrize(
    ("board", "screen", "thin"),
    [
        ("pajenicko_picopad", None, True),
        ("pybadge", None, False),
        ("seeeduino_wio_terminal", None, False),
        ("raspberry_pi_pico", (320, 240), True),
        ("raspberry_pi_pico", (160, 128), False),
    ],
)
def test_only_a_board_that_may_be_short_of_memory_loses_line_numbers(board, screen, thin):
    files = files_for(board, screen)
    assert (thinned(files) == files) == thin


NUMBERS = """
from game.portable import const
LOW = const(-2)
HIGH: int = const(LOW + 12)
"""
AWKWARD = '''"""A docstring
of two lines."""

from game import numbers
from game.numbers import HIGH as TOP
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

_TWICE = const(TOP * 2)


class Thing:
    SIZE = const(3)
    count: int

    def stub(self) -> None: ...
    @staticmethod
    def collect(
        first: "Any",
        second: int = _TWICE,
    ) -> "Any":
        # A comment.
        from game.numbers import LOW

        first, second = second, first
        try:
            if not second:
                return 5 - LOW, LOW**2, numbers.HIGH, first, f"{TOP}", Thing.SIZE
            elif second < 0:
                """Nothing."""
            else:
                raise ValueError(
                    "wanted",
                )
        finally:
            from game.numbers import HIGH


def local() -> int:
    LOW = 1
    return LOW
'''
EXTRA = {
    "code.py": "def late():\n    from game.rules.awkward import Thing, local\n    Thing.collect",
    "game/rules/awkward.py": AWKWARD,
    "game/numbers.py": NUMBERS,
}


@pytest.mark.parametrize(
    ("source", "module", "shown"),
    [(False, "rules_awkward", '"rules_awkward'), (True, "rules.awkward", "rules/awkward.py")],
)
def test_awkward_code_keeps_its_meaning_lines_and_names(
    micropython, tmp_path, source, module, shown
):
    files = files_for("pybadge", extra=EXTRA, source=source)
    script = f"""
from game.{module} import Thing, local
print(Thing.collect(0), local())
Thing.collect(1)
"""
    done = under_micropython(micropython, tmp_path, files, script)
    assert done.stdout.startswith("(7, 4, 10, 20, '10', 3) 1\n")
    line = AWKWARD.splitlines().index("                raise ValueError(") + 1
    line += not source  # a bundle's first line is its own
    assert f'{shown}", line {line}, in collect\nValueError: wanted' in done.stdout + done.stderr


def test_constants_types_and_words_for_readers_are_not_shipped():
    files = files_for("pybadge", extra=EXTRA, source=True)
    text = files["game/rules/awkward.py"].decode()
    for word in ("numbers", "portable", "const", "Any", "docstring", "comment", "TOP", "TWICE"):
        assert word not in text
    assert "first, second = second, first" in text  # in brackets, it would allocate
    assert not {"game/numbers.py", "game/portable.py"} & set(files)


@pytest.mark.parametrize("code", ["def f(LOW): pass", "def f():\n LOW = 1", "[0 for LOW in ()]"])
def test_a_name_that_hides_a_constant_is_refused_rather_than_replaced(code):
    source = f"from game.numbers import LOW\n{code}"
    with pytest.raises(ValueError, match="game.x, line [23], reuses the constant LOW"):
        slim(source, "game.x", Constants({"game.numbers": NUMBERS, "game.x": source}))


def test_asking_for_the_identity_of_an_inlined_literal_is_refused():
    source = "NOTHING = (0, None)\ndef f(x): return x is not NOTHING"
    with pytest.raises(ValueError, match="game.x, line 2, compares NOTHING with `is`"):
        slim(source, "game.x", Constants({"game.x": source}))


def statements(source):
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    return {
        (node.lineno, type(node).__name__.removeprefix("Ann"), getattr(node, "name", ""))
        for node in found
        if not isinstance(node, ast.Pass)
    }


def test_every_statement_of_the_game_stays_on_its_line_in_far_fewer_bytes():
    files = files_for(HOME_MADE, source=True)
    ours = {name: (DRIVE / name).read_bytes() for name in files if name.startswith("game/")}
    for name, source in ours.items():
        code, _, lifetime = files[name].rpartition(b"LIFETIME = ")
        assert statements(code) <= statements(source) and lifetime.strip().isdigit(), name
    assert 0 < sum(len(files[name]) for name in ours) < 2 / 3 * sum(map(len, ours.values()))


def test_no_module_is_async_since_only_there_do_the_two_compilers_differ():
    assert not [path for path in DRIVE.glob("game/**/*.py") if b"async def" in path.read_bytes()]


@pytest.mark.slow
@pytest.mark.parametrize("board", SPECS)
def test_a_board_gets_the_drivers_for_its_own_parts(board):
    files, description = files_for(board, source=True), description_of(board)
    voice = "pwm" if board == HOME_MADE else description.speaker[:3]
    wanted = {voice, "pwm" * (board == SPRIG)} - {""}  # a Sprig can be described as home-made
    voices = {f"game/boards/sound/{kind}.py" for kind in ("dac", "i2s", "pio", "pwm")} & set(files)
    assert voices == {f"game/boards/sound/{kind}.py" for kind in wanted}
    assert ("game/boards/input/stick.py" in files) == (board in ("pygamer", HOME_MADE, SPRIG))
    assert ("game/boards/input/latch.py" in files) == SPECS[board].system.startswith("rp2")
    assert ("game/boards/setup/panels.py" in files) == (
        SPECS[board].screen is None or board == SPRIG
    )
    assert runs_cpython(board) or "game/main.py" in linked_source_for(board)  # with no clash
    assert not [name for name in files if re.search("bench|assets/source|limits", name)]
