"""Source as a board wants it: the same code, without what only readers and type checkers need.

Comments, docstrings, annotations and imports of types are dropped. Each `const` is replaced by
its number, and each constant such as `SIZES = (1, 2)` by its value, because a board keeps every
name that it meets. `signed("text")` becomes its bytes. Every statement stays on its line, so
that a traceback from a board can be read against the repository.
"""

import ast

from game.signs import signed

from .bundles import DESKTOP_ONLY
from .constants import Constants, declared, literal
from .scopes import nodes_of

_PORTABLE = "game.portable"
_SIGNED = "game.signs.signed"
_ON_A_DESKTOP = "sys.implementation.name == 'cpython'"
_MARKERS = ("const", "TYPE_CHECKING")
_CREDITS = ("__version__", "__repo__")  # every one of Adafruit's modules has its own
_UNPARSED_INDENT = 4


def slim(source: str, module: str, constants: Constants) -> str:
    tree = _Inliner(module, constants).visit(_Stripper().visit(ast.parse(source)))
    return on_their_lines(ast.fix_missing_locations(tree), source)


class Remover(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        """A block that loses all its statements gets a `pass` in place of the first."""
        blocks = [getattr(node, field, None) for field in ("body", "finalbody")]
        firsts = [(block, block[0]) for block in blocks if isinstance(block, list) and block]
        super().generic_visit(node)
        for block, first in firsts:
            if not block and not isinstance(node, ast.Module):
                block.append(ast.copy_location(ast.Pass(), first))
        return node


class _Stripper(Remover):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) in _CREDITS else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        typing_only = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return node.orelse if typing_only or _desktop_only(node) else node

    def visit_Try(self, node: ast.Try) -> ast.AST | None:
        # Adafruit's way to import types: a board fails at the first line, after a search.
        match node:
            case ast.Try([ast.ImportFrom("typing"), *_], [ast.ExceptHandler(body=[ast.Pass()])]):
                if not node.finalbody:
                    return None
            case ast.Try([ast.ImportFrom("micropython", [ast.alias("const")])]):
                return None  # with its stand-in for desktops, since every use is written in
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module == _PORTABLE:
            node.names = [alias for alias in node.names if alias.name not in _MARKERS]
        return node if node.names else None


def _desktop_only(node: ast.If) -> bool:
    inside = (each for statement in node.body for each in ast.walk(statement))
    modules = (each.module or "" for each in inside if isinstance(each, ast.ImportFrom))
    unwanted = any(module.removeprefix("game.") in DESKTOP_ONLY for module in modules)
    return unwanted and ast.unparse(node.test) == _ON_A_DESKTOP


class _Inliner(Remover):
    def __init__(self, module: str, constants: Constants) -> None:
        self._module, self._constants = module, constants
        self._numbers = dict(constants.of(module))
        self._literals: dict[str, ast.expr] = {}
        self._modules: dict[str, str] = {}  # imported whole, by the name that they go by
        self._signers: set[str] = set()  # the names that `signed` goes by

    def visit_Module(self, node: ast.Module) -> ast.AST:
        own = self._numbers
        node.body = [item for item in node.body if (declared(item) or ("",))[0] not in own]
        # Literals come first, since a function may use one that is written below it.
        node.body = [item for item in node.body if not self._takes_literal(item)]
        return self._visit_scope(node)

    def _takes_literal(self, node: ast.stmt) -> bool:
        if isinstance(node, ast.ImportFrom):
            self._note_names(node)
            self._literals |= self._constants.literals_imported_by(node)
        elif isinstance(node, ast.Assign):
            self.generic_visit(node)
            if (found := literal(node)) and not self._constants.is_shared(found[0], self._module):
                self._literals[found[0]] = found[1]
                return True
        return False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self._numbers, self._modules, self._signers
        self._signers = set(self._signers)
        self._numbers, self._modules = dict(self._numbers), dict(self._modules)
        self._visit_scope(node)
        self._numbers, self._modules, self._signers = outer
        return node

    def _visit_scope(self, node: ast.AST) -> ast.AST:
        """Drops imports whose every use was inlined: whole modules of constants, and `signed`."""
        self.generic_visit(node)
        unused = {name for name, module in self._modules.items() if self._constants.of(module)}
        unused |= self._signers
        return _Unimporter(unused - _names(node)).generic_visit(node) if unused else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        numbers = self._constants.imported_by(node)
        self._numbers |= numbers
        self._literals |= (literals := self._constants.literals_imported_by(node))
        inlined = numbers.keys() | literals.keys()
        node.names = [alias for alias in node.names if (alias.asname or alias.name) not in inlined]
        self._note_names(node)
        return node if node.names else None

    def _note_names(self, node: ast.ImportFrom) -> None:
        for alias in node.names:
            if (dotted := f"{node.module}.{alias.name}") in self._constants.sources:
                self._modules[alias.asname or alias.name] = dotted
            elif dotted == _SIGNED:
                self._signers.add(alias.asname or alias.name)

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            self._modules[alias.asname or alias.name] = alias.name
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("const"), [value]):  # one that cannot be inlined
                return self.visit(value)
        match self.generic_visit(node):
            case ast.Call(ast.Name(name), [ast.Constant(str(text))], []) if name in self._signers:
                return ast.Constant(signed(text))
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        self._check_free(node.arg, node.lineno)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            self._check_free(node.id, node.lineno)
        if node.id in self._literals:
            return self._literals[node.id]
        return _number(self._numbers[node.id]) if node.id in self._numbers else node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """Each use of an inlined literal may be a different object."""
        if any(isinstance(operator, ast.Is | ast.IsNot) for operator in node.ops):
            for name in _names(node) & self._literals.keys():
                raise ValueError(f"{self._module}, line {node.lineno}, compares {name} with `is`")
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._modules.get(_dotted(node.value), "")
        numbers = self._constants.of(owner)
        return _number(numbers[node.attr]) if node.attr in numbers else self.generic_visit(node)

    def _check_free(self, name: str, line: int) -> None:
        if name in self._numbers or name in self._literals:
            raise ValueError(f"{self._module}, line {line}, reuses the constant {name}")


class _Unimporter(Remover):
    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [a for a in node.names if (a.asname or a.name) not in self._names]
        return node if node.names else None


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _number(value: int) -> ast.expr:
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))


def _line_starters(tree: ast.AST) -> list[int]:
    """The line of each statement, `except` and decorator, in an order that ignores layout."""
    lines = []
    for block in ("body", "handlers", "orelse", "finalbody"):
        for node in getattr(tree, block, ()):
            lines += [item.lineno for item in (node, *getattr(node, "decorator_list", ()))]
            lines += _line_starters(node)
    return lines


def on_their_lines(tree: ast.Module, source: str) -> str:
    """The tree as text, with each statement on the line that it came from."""
    for node in nodes_of(ast.Assign, tree):
        # `a, b = c, d` allocates nothing, but does in the brackets that `unparse` would add.
        match node:
            case ast.Assign(value=ast.Tuple([_, _, *_]) as value):
                node.value = ast.Name(ast.unparse(value)[1:-1])
    unparsed = ast.unparse(tree)
    home = dict(zip(_line_starters(ast.parse(unparsed)), _line_starters(tree), strict=True))
    lines = []
    for line in source.splitlines():  # a library's copyright notice stays
        if not line.startswith("#"):
            break
        lines.append(line if line.startswith("# SPDX") else "")
    for number, line in enumerate(unparsed.split("\n"), 1):
        code = line.lstrip(" ")
        if not code:
            continue
        wanted = home.get(number, len(lines) + 1)  # `else:` goes on the next free line
        if wanted <= len(lines):  # as in `def stub(): ...`
            lines[-1] += code if lines[-1].endswith(":") else ";" + code
        else:
            lines += [""] * (wanted - 1 - len(lines))
            lines.append(" " * ((len(line) - len(code)) // _UNPARSED_INDENT) + code)
    return "".join(line + "\n" for line in lines)
