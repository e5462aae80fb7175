"""The linker, on small made-up modules and a table of their own."""

import itertools
import re
import sys

import pytest

from game import tracing
from game.unloading import RESIDENT, RULES, SCREEN, TABLES, TRANSIENT, WIDGET_PAGES
from tests.tools.drives import put
from tools import DRIVE
from tools.bench import micropython as runner
from tools.install import bundles, link, modules
from tools.install.arrange import BuildError
from tools.install.bundles import Row
from tools.install.line_map import read_map
from tools.install.mpy import for_micropython, precompile, thinned
from tools.install.names import NUMBERED, module_names
from tools.install.scopes import module_at

TABLE = (
    Row("main", RESIDENT, "main a b deep.c late signs tracing unloading boards.input.stick"),
    Row("core", RESIDENT, "d e"),
    Row("table", TABLES, "view"),
    Row("menus", WIDGET_PAGES, "page"),
    Row("title", SCREEN, "title"),
    Row("dealing", TRANSIENT, "dealer"),
    Row("rules_*", RULES, "rules.*"),
)
REAL = ("late", "unloading", "portable", "signs", "tracing")
LABEL = "from adafruit_display_text.label import Label"
# Desktop MicroPython has no traceback module.
TRACEBACK = b"""
import io, sys
def format_exception(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    return [text.getvalue()]
"""


@pytest.fixture
def source(monkeypatch):
    """Returns a board's source install of these modules, in whose names `__` is a folder."""

    def build(board="pybadge", code="from game.main import main", **texts):
        game = {f"game/{name}.py": (DRIVE / f"game/{name}.py").read_text("utf-8") for name in REAL}
        game |= {f"game/{name.replace('__', '/')}.py": text for name, text in texts.items()}
        monkeypatch.setattr(modules, "_game", lambda: game)
        return modules.code_for(board, {"code.py": code})

    monkeypatch.setattr(bundles, "BUNDLES", TABLE)
    return build


def ours(files):
    return {name: data.decode() for name, data in files.items() if name.startswith("game/")}


def bundle_with(path, linked):
    """The name that the bundle of this source file is installed under."""
    return next(bundle for bundle, _, source in read_map(linked) if source == path)


def run_main(files, monkeypatch):
    """The globals of the main bundle, once it has been linked and run."""
    monkeypatch.setattr(sys, "path", [*sys.path])  # the bundle adds its own folder
    scope = {"__file__": "game/main.py"}
    exec(link.link(files)["game/main.py"], scope)
    return scope


def printed(micropython, files):
    with runner.folder_of(for_micropython(files) | {"lib/traceback.py": TRACEBACK}) as folder:
        done = runner.run(micropython, runner.HEAP, folder, "code.py")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


PROGRAM = {
    "code": "from game.a import run\nrun()",
    "a": """import sys
from game.b import Base, twice as double
from game.d import four, sys as system

class Child(Base):
    from game.b import twice

def run():
    from game.deep.c import six, SIX as number
    from game.late import fetch, late
    from game.unloading import SCREEN
    for _ in range(2):
        title = fetch(late("game.title", "title"))
        from game.rules.new import rule
        print(double(four()), six(), number, Child.twice(1), title(), rule(), system is sys)
        for name in list(sys.modules):
            if getattr(sys.modules[name], "LIFETIME", 0) == SCREEN:
                del sys.modules[name]
""",
    "b": "import sys\nfrom game.d import four\nclass Base: pass\ndef twice(n): return 2 * n",
    "deep__c": "from game.e import three\nSIX = 2 * three\ndef six(): return SIX",
    "d": "import sys\nfrom game.e import three\ndef four(): return three + 1",
    "e": "three = 3",
    "title": "from game.b import twice\nprint('loading')\ndef title(): return twice('t')",
    "rules__new": "def rule():\n    from game.e import three\n    return three",
}


@pytest.mark.parametrize("linked", [False, True])
def test_a_program_runs_and_unloads_alike_in_both_forms(source, micropython, linked):
    files = precompile(link.link(source(**PROGRAM))) if linked else source(**PROGRAM)
    assert printed(micropython, files) == "loading\n8 6 6 2 tt 3 True\n" * 2


def test_bundles_are_flat_and_import_each_thing_once_and_nothing_of_their_own(source):
    linked = link.link(source(**PROGRAM))
    core, title, rules = (bundle_with(f"game/{m}.py", linked) for m in ("d", "title", "rules/new"))
    files = ours(linked)
    assert set(files) == {"game/lines.txt", *(f"game/{b}.py" for b in ("main", core, title, rules))}
    assert {core, title, rules} <= set(NUMBERED)
    main = files["game/main.py"]
    assert set(re.findall(r"from (\S+)", main)) == {core, rules}
    assert (
        main.count("import sys\n")
        == main.count(f"from {core} import")
        == main.count("LIFETIME =")
        == 1
    )
    assert files[f"game/{rules}.py"].endswith(f"\nLIFETIME = {RULES}\n")


def test_however_many_bundles_there_are_their_names_suit_a_fat_drive_and_hide_no_library():
    names = list(itertools.islice(module_names(), 500))
    assert len({name.upper() for name in names}) == len(names)
    assert not set(names) & {"main", "copy", "builtins", "gc", "os", "io", "re"}


def test_source_and_libraries_get_lifetimes_but_folders_and_a_pi_do_not(source):
    texts = {"main": "def main():\n\n    from game.page import Label", "page": LABEL}
    texts["page"] += "\nfrom adafruit_displayio_layout.layouts.linear_layout import LinearLayout"
    files = source(**texts)
    assert ours(files)["game/main.py"].splitlines()[2:] == [
        " from game.page import Label",
        f"LIFETIME = {RESIDENT}",
    ]
    libraries = [data for name, data in files.items() if re.match("lib.*py", name)]
    assert {data.splitlines()[-1] for data in libraries} == {b"LIFETIME = %d" % WIDGET_PAGES}
    linked = link.link(files)
    assert not [name for name in linked if name.startswith("lib/")]
    assert b"MIT" in linked["game/adafruit_display_text-LICENSE.txt"]
    pi = ours(source("pi_tft_bonnet", **texts))
    assert set(pi) == {"game/main.py", "game/page.py"} and "LIFETIME" not in "".join(pi.values())


BOTH = "from game.a import x\nfrom game.b import y"
MISTAKES = {
    "game/a.py and game/b.py mean different things by f, and share the bundle game.main": [
        {"main": BOTH, "a": f"x = 1\n{a}", "b": f"y = 1\n{b}", "d": "f = g = 1", "e": "g = 2"}
        for a, b in (
            ("def f(): pass", "class f: pass"),
            ("for f in (): pass", "def g():\n global f\n f = 1"),
            ("from gc import collect as f", "from sys import exit as f"),
            ("from game.d import f", "from game.e import g as f"),
        )
    ],
    r"game/a.py and game/b.py \(as a built-in\) mean different things by open": [
        {"main": BOTH, "a": "x = open = 1", "b": "def y(): open('file')"}
    ],
    "game/main.py, line 3, imports x from its own bundle into a function": [
        {"main": "def f(x):\n if not x:\n  from game.a import x", "a": "x = 1"}
    ],
    "game/main.py, line 2, names game.a.missing, which is not there": [
        {"main": "from game.late import late\nrow = late('game.a', 'missing')", "a": "x = 1"}
    ],
    "has the base .*, whose attributes cannot be known": [
        {"main": "def main(base):\n class Child(base): pass\n return Child"}
    ],
    "game/stray.py is in no bundle: add it to a row in tools/install/bundles.py": [
        {"main": "def f():\n from game.stray import x", "stray": "x = 1"}
    ],
    "game/main.py, line 1, imports a whole module": [
        {"main": main, "a": "x = 1"} for main in ("from game import a\na.x", "import game.a")
    ],
    "must name what it imports in full": [
        {"main": main, "a": "x = 1"} for main in ("from game.a import *", "from .a import x")
    ],
    "imports game.[a-z.]+, which is not installed": [
        {"main": main, "engine__limits": "x = 1", "boards__input__stick": "x = 1"}
        for main in (
            "def f(): from game.misspelt import x",
            "def f(): from game.engine.limits import x",
            "from game.boards.input.stick import x",
        )
    ],
    "in a circle: .*game/d.py, line 1, imports game.a": [
        {"main": "from game.d import x", "d": "from game.a import x", "a": "x = 1"}
    ],
    "game/[ab].py and game/[ab].py import one another in a circle": [
        {"main": BOTH, "a": "def x(): from game.b import y", "b": "def y(): from game.a import x"}
    ],
    r"game.main \(RESIDENT\), which can outlive game.menus": [{"main": LABEL}],
}


@pytest.mark.parametrize(
    ("message", "texts"), [(message, each) for message in MISTAKES for each in MISTAKES[message]]
)
def test_a_mistake_is_a_build_error_that_says_where(source, message, texts):
    with pytest.raises(BuildError, match=message):
        link.link(source(**texts))


RENAMED = """
lengthy_total = 100
class Animal:
    legs_in_all = lengthy_total
    def __init__(self, given_name, *, loudness=1):
        self.given_name, self.loudness = given_name, loudness
    def describe_it(self):
        return self.given_name + self.own_noise() * self.loudness
    def never_called(self):
        return only_for_that()
    @property
    def shouted(self):
        return self.given_name.upper()
class Dog(Animal):
    def own_noise(self):
        self.times_heard = getattr(self, "times_heard", 0) + 1
        return "!"
class Counter:
    def __init__(self):
        self.count, self.running_total = [7, 7].count(7), 0
def only_for_that():
    return 0
def adder(first_term):
    def add(second_term, **more):
        nonlocal first_term
        first_term += second_term + more["extra"]
        return [first_term + lengthy_total for lengthy_total in range(lengthy_total // 50)]
    return add
def main():
    global lengthy_total
    dog, counter = Dog("rex", loudness=2), Counter()
    counter.running_total += len(dog.describe_it())
    try:
        {}[0]
    except KeyError as lengthy_error:
        found = lengthy_error.args
    lengthy_total += 50
    return (
        dog.describe_it(), dog.shouted, dog.times_heard, dog.legs_in_all, counter.count,
        counter.running_total, adder(1)(2, extra=3), found, max(3, 4, key=lambda abs: -abs),
    )
"""


def test_renamed_code_means_the_same_and_keeps_only_the_names_that_it_must(source, monkeypatch):
    files, true = source(main=RENAMED), {}
    exec(RENAMED, true)
    assert run_main(files, monkeypatch)["main"]() == true["main"]()
    words = set(re.findall(r"\w+", ours(link.link(files))["game/main.py"]))
    assert {"loudness", "times_heard", "count"} <= words  # a keyword, a string, and a list's
    gone = "lengthy_total Animal given_name describe_it first_term never_called only_for_that"
    assert not words & set(gone.split())


def test_a_bundle_from_another_build_refuses_to_load(source, micropython):
    program = PROGRAM | {
        "code": "from game.main import run\nrun()",
        "main": "from game.a import run",
    }
    files = precompile(link.link(source(**program)))
    other = precompile(link.link(source(**program | {"e": "three = 4"})))
    title = f"game/{bundle_with('game/title.py', files)}.mpy"
    mixed = for_micropython(files | {title: other[title]})
    with runner.folder_of(mixed) as folder:
        done = runner.run(micropython, runner.HEAP, folder, "code.py")
    assert "ImportError" in done.stdout + done.stderr and "loading" not in done.stdout


def test_constants_locals_and_the_same_import_do_not_clash(source, monkeypatch):
    text = "import gc\nfrom game.portable import const\nN = const({0})\n_T = ({0}, b'')\n"
    text += "{1} = [i for i in _T], N\ndef {1}_of(x, y): return x, y, gc"
    files = source(
        code="from game.main import x, y", main=BOTH, a=text.format(1, "x"), b=text.format(2, "y")
    )
    scope = run_main(files, monkeypatch)
    assert (scope["x"], scope["y"]) == (([1, b""], 1), ([2, b""], 2))


def test_a_bundle_imports_at_its_top_only_what_lives_as_long(source):
    everything = "e rules.x view page title dealer"
    allowed = {"d": "e", "rules.y": "e rules.x", "view": "e", "page": "e", "dealer": everything}
    allowed["title"] = "e view page"
    for user, used in ((user, used) for user in allowed for used in everything.split()):
        if user != used:
            texts = {user: f"from game.{used} import x", used: "x = 1"}
            texts = {name.replace(".", "__"): text for name, text in texts.items()}
            code = f"from game.{user} import x"
            if used in allowed[user].split():
                assert len(ours(source(code=code, **texts))) == 2
            else:
                with pytest.raises(BuildError, match=f"can outlive .* import game.{used} inside"):
                    source(code=code, **texts)


def test_a_board_gets_neither_a_desktops_checks_nor_drivers_for_parts_that_it_lacks(
    source, monkeypatch
):
    main = """import sys
if sys.implementation.name == "cpython":
    from game.engine.limits import check
def main():
    from game.boards.input.stick import Stick
    return Stick
"""
    texts = {"main": main, "engine__limits": "check = 1", "boards__input__stick": "Stick = 1"}
    assert set(ours(source("pi_tft_bonnet", **texts))) == {"game/main.py"}
    assert run_main(source("pygamer", **texts), monkeypatch)["main"]() == 1
    with pytest.raises(ImportError, match="stick"):
        run_main(source("pybadge", **texts), monkeypatch)["main"]()


SIGNED = """from game.signs import signed
def main():
    print(_WORDS, signed("↑a" " ♦"), signed("★%d") % 3, signed(_TEXT))
_TEXT = "✓"
_WORDS = (signed("←"), b"plain")
"""


@pytest.mark.parametrize("more", ["", "def later(text): return signed(text)"])
def test_signed_text_that_is_written_out_becomes_bytes(source, micropython, more):
    files = source(code="from game.main import main\nmain()", main=SIGNED + more)
    assert ("game/signs.py" in files) == bool(more)
    assert ours(files)["game/main.py"].count("signed") == 2 * bool(more)
    assert not re.search("_WORDS|_TEXT", ours(files)["game/main.py"])
    expected = (b"\3", b"plain"), b"\1a \14", b"\0103", b"\7"
    assert printed(micropython, precompile(link.link(files))).split() == [
        word for value in expected for word in str(value).split()
    ]


FAULTY = {
    "code": """from game.main import main
from game.tracing import describe
try:
    main()
except ValueError as error:
    print(describe(error, ""))
""",
    "main": '"""Words."""\nfrom game.a import first\n\n\ndef main():\n    first()\n',
    "a": "def first(): from game.title import x" + "\n" * 2500 + "x = 1",
    "title": "from game.deep.c import last\n# A comment.\nlast()",
    "deep__c": "from game.a import x\n\ndef last():\n    raise ValueError(\n'wanted')",
}


@pytest.mark.parametrize("linked", [False, True])
def test_a_traceback_leads_to_the_repositorys_files_and_lines(source, micropython, linked):
    bundled = link.link(source(**FAULTY))
    # Source that is copied by hand over a linked install finds its map still there.
    files = precompile(bundled) if linked else source(**FAULTY)
    text = printed(micropython, files | {tracing.LINE_MAP: bundled[tracing.LINE_MAP]})
    assert re.findall(r'File "(?:.*/)?(game[/.].*)", line (\d+), in (.*)', text) == [
        ("game/main.py", "6", "main"),
        ("game/a.py", "1", "first"),
        ("game/title.py", "3", "<module>"),
        ("game/deep/c.py", "4", "last"),
    ]
    assert text.rstrip().endswith("ValueError: wanted")


THINNED = """
def main():
    total = 0
    def add(a, b, c, d, e, *, f, g=1):
        nonlocal total
        total += a + b + c + d + e + f + g
        return 1 // (total - 22)
    names = [add(1, 2, 3, 4, 5, f=n) for n in (-4, -5)]
%s
    print(names)
    add(0, 0, 0, 0, 0, f=-2)
""" % ("    total += 0\n" * 200)


def test_thinned_code_runs_as_before_and_a_fault_names_each_functions_first_line(
    source, micropython
):
    files = precompile(link.link(source(code=FAULTY["code"], main=THINNED)))
    files["code.py"] = files["code.py"].replace(b"ValueError", b"ZeroDivisionError")
    whole, thin = printed(micropython, files), printed(micropython, thinned(files))
    frames = r'File "game/main.py", line (\d+), in (.*)'
    assert whole.startswith("[-1, 1]\n") and thin.startswith("[-1, 1]\n")
    assert re.findall(frames, whole) == [("211", "main"), ("7", "add")]
    assert re.findall(frames, thin) == [("3", "main"), ("6", "add")]
    assert len(thinned(files)["game/main.mpy"]) < len(files["game/main.mpy"]) - 200


SPENT = {
    "code": """from game.main import run
run()
""",
    "main": """from game.unloading import TABLES, forget_constructors, unload
def make():
    from game.view import Child
    try:
        return Child(2).twice()
    except TypeError:
        return "spent"
def run():
    from game.view import Child
    kept = Child(1)
    forget_constructors(TABLES)
    print(kept.twice(), make())
    unload([TABLES])
    print(make())
""",
    "view": """class View:
    def __init__(self, size): self.size = size
class Child(View):
    def twice(self): return 2 * self.size
""",
}


@pytest.mark.parametrize("linked", [False, True])
def test_objects_outlive_their_constructor_which_returns_with_its_bundle(
    source, micropython, linked
):
    files = precompile(link.link(source(**SPENT))) if linked else source(**SPENT)
    assert printed(micropython, files) == "2 spent\n4\n"


@pytest.mark.parametrize("files", [{}, {tracing.LINE_MAP: b"game.main 1"}])
def test_a_traceback_is_unchanged_without_a_whole_map(tmp_path, files):
    put(tmp_path, files)
    with pytest.raises(ZeroDivisionError) as caught:
        exec(compile("\n1 / 0", "game.main", "exec"))
    text = tracing.describe(caught.value, f"{tmp_path}/")
    assert 'File "game.main", line 2, in <module>\nZeroDivisionError' in text


def test_the_table_names_only_modules_that_exist():
    real = {module_at(path).removeprefix("game.") for path in modules._game()}
    real |= {f"bench.{path.stem}" for path in (DRIVE / "tools/bench/board").glob("*.py")}
    named = [name for row in bundles.BUNDLES for name in row.modules.split() if "*" not in name]
    assert {*named, *bundles.PART_NEEDED, *bundles.DESKTOP_ONLY} <= real
    assert len({row.name for row in bundles.BUNDLES}) == len(bundles.BUNDLES)
