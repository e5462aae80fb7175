"""The shape of the project: which way imports run, and what the wheel holds."""

import ast
import graphlib
import re

from tools import DRIVE

MODULES = {
    path.relative_to(DRIVE).with_suffix("").as_posix().replace("/", "."): path
    for path in DRIVE.glob("game/**/*.py")
    if path.stem != "__init__"
}
# What each part of game/ may import, beside itself, `portable` and `late`.
_BELOW_SCREENS = "boards engine sheets rules book coach second_chance catalogue progress save signs"
MAY_IMPORT = {
    "portable": "",
    "signs": "",
    "late": "",
    "unloading": "",
    "tracing": "",
    "boards": "",
    "engine": "",
    "sheets": "engine",
    "rules": "engine sheets",
    "coach": "engine rules signs",
    "book": "engine sheets",
    "second_chance": "engine rules coach",
    "catalogue": "engine sheets rules book coach second_chance",
    "progress": "boards engine book catalogue",
    "save": "boards engine rules catalogue progress",
    "ui": _BELOW_SCREENS,
    "memory": "ui unloading",
    "navigator": "progress save ui memory unloading",
    "app": "boards progress ui navigator unloading",
    "fault": f"{_BELOW_SCREENS} ui tracing",
    "startup": f"{_BELOW_SCREENS} ui navigator app unloading",
    "main": "boards progress unloading fault app startup",
}
DRAWING = {"displayio", "bitmaptools", "adafruit_display_text", "adafruit_displayio_layout"}
ON_EVERY_BOARD = {"array", "binascii", "gc", "struct", "sys", "traceback"}


def imports(node, *, for_types=False, late=True):
    """The modules that this code imports: at run time, unless those for types are wanted too."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not for_types:
        return
    if isinstance(node, ast.FunctionDef) and not late:
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            whole = f"{node.module}.{alias.name}"
            yield whole if whole in MODULES else node.module
    for child in ast.iter_child_nodes(node):
        yield from imports(child, for_types=for_types, late=late)


def tree(module):
    return ast.parse(MODULES[module].read_text())


def test_imports_run_one_way_even_for_types():
    for module in MODULES:
        part = module.split(".")[1]
        for name in imports(tree(module), for_types=True):
            if name.startswith("game."):
                allowed = [part, "portable", "late", *MAY_IMPORT[part].split()]
                assert name.split(".")[1] in allowed, (module, name)


def test_no_imports_form_a_circle_even_for_types():
    graph = {module: set(imports(tree(module), for_types=True)) for module in MODULES}
    assert set(graphlib.TopologicalSorter(graph).static_order()) >= set(MODULES)


def test_only_the_screens_draw_and_only_boards_reach_the_firmware():
    for module in MODULES:
        part = module.split(".")[1]
        allowed = ON_EVERY_BOARD | {"game"} | (DRAWING if part == "ui" else set())
        allowed |= {"os", "storage", "time", "adafruit_seesaw"} if part == "boards" else set()
        assert {name.split(".")[0] for name in imports(tree(module))} <= allowed, module
        if part not in ("boards", "fault"):
            assert "hardware.load(" not in MODULES[module].read_text(), module


def test_only_late_loads_a_module_by_a_name_in_a_string():
    for module in MODULES.keys() - {"game.late"}:
        names = {node.id for node in ast.walk(tree(module)) if isinstance(node, ast.Name)}
        assert not names & {"__import__", "exec", "eval"}, module


def test_a_family_of_games_is_named_only_in_the_catalogue_and_its_own_files():
    families = re.compile(r"[\"'](klondike|junction|freecell|golf|tripeaks|spider|pyramid)\b")
    own = ("game.rules.", "game.coach.", "game.second_chance.", "game.sheets.shipped")
    own += ("game.save.version_2",)  # that format gave one family's steps a meaning of their own
    naming = {module for module, path in MODULES.items() if families.search(path.read_text())}
    assert {module for module in naming if not module.startswith(own)} == {
        "game.catalogue",
        "game.ui.menus.outlines",  # made from the catalogue
    }


def test_code_that_runs_in_play_never_assigns_three_names_at_once():
    """That allocates on CircuitPython, though not on MicroPython, where the other checks run."""
    in_play = ("engine", "rules", "app", "boards", "coach", "progress.progress", "ui.table")
    for module in MODULES:
        if module.removeprefix("game.").startswith(in_play):
            for function in ast.walk(tree(module)):
                if isinstance(function, ast.FunctionDef) and function.name != "__init__":
                    for node in ast.walk(function):
                        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
                            names = getattr(node.targets[0], "elts", ())
                            assert len(names) < 3, (module, node.lineno)


def test_board_modules_stay_near_300_lines():
    lengths = {name: len(path.read_text().splitlines()) for name, path in MODULES.items()}
    assert {name for name, length in lengths.items() if length > 330} == set()
