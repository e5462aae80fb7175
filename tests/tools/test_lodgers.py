"""Methods that the linker keeps in another bundle than their class."""

import ast
import re

import pytest

from game.memory import ERRAND, RESIDENT
from tests.tools.test_linking import ours, printed, source  # noqa: F401
from tools import DRIVE
from tools.install import bundles, link, lodgers
from tools.install.arrange import BuildError
from tools.install.bundles import Row
from tools.install.contents import linked_source_for
from tools.install.mpy import precompile

PROGRAM = {
    "code": "from game.a import run\nrun()",
    "a": """import sys
from game.b import Base, Child, Heir
from game.memory import ERRAND, unload
from game.tracing import describe

def run():
    for _ in range(2):
        things = Base(1), Child(2), Heir(3)
        unload(ERRAND)
        print([thing.often() for thing in things], "rare" in sys.modules,
            getattr(Base, "seldom", None))
        print([thing.seldom(times=2) for thing in things], "rare" in sys.modules)
    try:
        things[0].seldom(None)
    except TypeError as error:
        print(describe(error, ""))
""",
    "b": """import struct
from game.c import ten as base

def twice(number):
    return 2 * number

class Base:
    def __init__(self, size):
        self.size = twice(size)

    def often(self):
        return self.size

    def seldom(self, times):
        twice = struct.calcsize("<H")
        return self.size * times + base + twice

class Child(Base):
    def __init__(self, size):
        super().__init__(size + 1)

class Heir(Base):
    pass
""",
    "c": "ten = 10",
}


def use_table(monkeypatch, lodging):
    main = Row("main", RESIDENT, "a b c memory tracing")
    monkeypatch.setattr(bundles, "BUNDLES", (main, Row("rare", ERRAND, "", lodging)))


@pytest.mark.parametrize("constructors", ["", "Base()", "Child()", "Base() Child()"])
def test_a_lodger_comes_when_called_and_goes_with_its_row(
    source,  # noqa: F811
    micropython,
    monkeypatch,
    constructors,
):
    use_table(monkeypatch, constructors + (" Base.seldom" if constructors else " *.seldom"))
    linked = link.link(source(**PROGRAM))
    lines = printed(micropython, precompile(linked)).splitlines()
    assert lines[:4] == ["[2, 6, 6] False None", "[16, 24, 24] True"] * 2
    assert 'File "game/b.py", line 16, in seldom' in lines[-4] + lines[-3]
    assert "import struct" not in ours(linked)["game/main.py"]


@pytest.mark.parametrize(
    "lodging, message", [("Base.gone", "Base.gone, which is not there"), ("Base.often", "outlive")]
)
def test_a_lodger_that_cannot_move_is_a_build_error(source, monkeypatch, lodging, message):  # noqa: F811
    use_table(monkeypatch, lodging)
    generator = PROGRAM["b"].replace("return self.size\n", "yield self.size\n")
    with pytest.raises(BuildError, match=message):
        link.link(source(**PROGRAM | {"b": generator}))


def test_each_of_the_tables_lodgers_has_just_one_class():
    trees = [ast.parse(path.read_text("utf-8")) for path in (DRIVE / "game").rglob("*.py")]
    classes = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert {classes.count(lodger.owner) for lodger in lodgers.lodgers() if lodger.owner != "*"} == {
        1
    }


def test_play_and_thinking_load_nothing_but_a_games_own_extras():
    """A method that shared a lodger's name would load that row at every call."""
    files = linked_source_for("pybadge")
    in_play = (
        name for name in files if re.match("game/(table.py|play|folding|coach_|rescue_)", name)
    )
    text = "".join(files[name].decode() for name in in_play)
    loads = re.findall(r"__import__\('(\w+)'\) and [^)]+\)\.?(\w*)", text)
    assert {method for _, method in loads} == {
        *("restart", "undo_to_choice", "mover", "rewind", "draw_lines", "_lead"),
        *("_any_move_home", "_barred_suits"),
    }


def test_no_lodger_is_passed_around_since_only_a_call_loads_it():
    trees = [ast.parse(path.read_text("utf-8")) for path in (DRIVE / "game").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute) and node not in called]
    data = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    passed = {ast.unparse(node) for node in attributes if node.attr in lodged_names() - data}
    assert passed == {"self.restart", "self.watch"}  # these are the menus' own


def lodged_names():
    return {lodger.method for lodger in lodgers.lodgers()}
