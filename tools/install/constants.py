"""The numbers that the board's modules declare with `const`, wherever they are imported."""

import ast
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


def literal_named(node: ast.Assign) -> str:
    """The name in a top-level `NAME = value`, if the value is written out and cannot change."""
    match node:
        case ast.Assign([ast.Name(name)], value, col_offset=0) if re.fullmatch("[A-Z0-9_]+", name):
            fixed = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.USub, ast.Load)
            if all(isinstance(part, fixed) for part in ast.walk(value)):
                return name
    return ""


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

    def is_private(self, name: str, module: str) -> bool:
        """Whether no other module mentions this name."""
        others = (text for other, text in self.sources.items() if other != module)
        return name.startswith("_") or not any(name in text for text in others)
