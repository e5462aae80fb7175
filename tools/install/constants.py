"""The numbers that the board's modules declare with `const`, wherever they are imported."""

import ast
import functools
import re
from collections.abc import Mapping


def declared(node: ast.stmt) -> tuple[str, ast.expr] | None:
    """The name and expression of a statement like `NAME = const(expression)`."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])) | ast.AnnAssign(
            ast.Name(name), _, ast.Call(ast.Name("const"), [value])
        ):
            return name, value
    return None


def literal(node: ast.stmt) -> tuple[str, ast.expr] | None:
    """The name and value of a top-level `NAME = value` that is written out and cannot change."""
    match node:
        case ast.Assign([ast.Name(name)], value, col_offset=0) if re.fullmatch("[A-Z0-9_]+", name):
            match value:
                case ast.Call(ast.Name("bytes"), [ast.Tuple() as codes]) if _is_fixed(codes):
                    return name, ast.Constant(bytes(ast.literal_eval(codes)))
            if _is_fixed(value):
                return name, value
    return None


def _is_fixed(value: ast.expr) -> bool:
    fixed = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.USub, ast.Load)
    return all(isinstance(part, fixed) for part in ast.walk(value))


class Constants:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` holds each module's text by its dotted name."""
        self.sources = sources
        self._found: dict[str, dict[str, int]] = {}

    def of(self, module: str) -> Mapping[str, int]:
        """Those that a module declares or imports at its top level."""
        if module not in self._found:
            found = self._found[module] = {}
            for node in ast.parse(self.sources.get(module, "")).body:
                if isinstance(node, ast.ImportFrom):
                    found |= self.imported_by(node)
                elif declaration := declared(node):
                    name, expression = declaration
                    try:
                        value = eval(ast.unparse(expression), {"__builtins__": {}}, found)
                    except NameError:  # it depends on a variable, so it stays one
                        continue
                    if isinstance(value, int):
                        found[name] = value
        return self._found[module]

    def imported_by(self, node: ast.ImportFrom) -> dict[str, int]:
        known = self.of(node.module or "")
        return {a.asname or a.name: known[a.name] for a in node.names if a.name in known}

    def literals_imported_by(self, node: ast.ImportFrom) -> dict[str, ast.expr]:
        known = _literals_in(self.sources.get(node.module or "", ""))
        return {a.asname or a.name: known[a.name] for a in node.names if a.name in known}

    def is_shared(self, name: str, module: str) -> bool:
        """Whether another module needs this name, which `literals_imported_by` cannot replace."""
        if name in _literals_in(self.sources[module]):
            return False
        others = (text for other, text in self.sources.items() if other != module)
        return not name.startswith("_") and any(name in text for text in others)


@functools.cache
def _literals_in(source: str) -> dict[str, ast.expr]:
    return dict(filter(None, map(literal, ast.parse(source).body)))
