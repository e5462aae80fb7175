"""Giving linked code names that cost a board nothing. The source keeps its own.

Bundles and attributes are renamed across the game, globals within a bundle, and arguments within a
function. Other locals have no names in a .mpy file. Every statement stays on its line.
"""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .attributes import choose_attributes, read_in_body
from .bundles import MAIN
from .names import module_names, short_names
from .scopes import bindings, globals_bound, late_calls, nodes_of

_LOCAL = "local_"  # before a local's name, so that it hides no new global

Names = dict[str, str]  # the new ones, by the true


def choose_bundle_names(bundles: Iterable[str], loose: Sequence[ast.Module]) -> Names:
    """A board keeps the name and the path of every file that it has ever imported."""
    kept = {MAIN, *(node.module for node in nodes_of(ast.ImportFrom, *loose))}
    spare = (name for name in module_names() if name not in kept)
    return {bundle: bundle if bundle in kept else next(spare) for bundle in bundles}


def shorten(trees: Mapping[str, ast.Module], loose: Sequence[ast.Module], files: Names) -> None:
    """`trees` are the bundles, whose new names are in `files`. `loose` are not changed."""
    attributes = choose_attributes(trees, loose)
    everything = (*trees.values(), *loose)
    keywords = {node.arg for node in nodes_of(ast.keyword, *everything)}
    # The keys of a dictionary may be passed as keywords.
    keys = (key for node in nodes_of(ast.Dict, *everything) for key in node.keys)
    keywords |= {str(key.value) for key in keys if isinstance(key, ast.Constant)}
    wanted = {alias.name for node in nodes_of(ast.ImportFrom, *loose) for alias in node.names}
    by_bundle = {
        name: _choose_globals(tree, trees, attributes, wanted, keywords)
        for name, tree in trees.items()
    }
    for name, tree in trees.items():
        _Renamer(tree, by_bundle[name], by_bundle, files, attributes, keywords).visit(tree)


def _choose_globals(
    tree: ast.Module,
    trees: Mapping[str, ast.Module],
    attributes: Names,
    wanted: set[str],
    keywords: set[str | None],
) -> Names:
    origins = dict(globals_bound(tree))
    # The firmware's names have to be in the file anyway. The fault screen shows an error's.
    kept = {n for n, origin in origins.items() if origin and origin.rpartition(".")[0] not in trees}
    kept |= {n for n in origins if n in (*wanted, "LIFETIME") or n.startswith("__") or "Error" in n}
    uses = Counter(node.id for node in nodes_of(ast.Name, tree))
    taken = kept | (uses.keys() - origins.keys()) & set(dir(builtins))
    taken |= {arg.arg for arg in nodes_of(ast.arg, tree) if arg.arg in keywords}  # they stay
    hidden_by: dict[str, set[str]] = defaultdict(set)
    for owner in nodes_of(ast.ClassDef, tree):
        for name in read_in_body(owner):
            hidden_by[name] |= {attributes.get(each, each) for each, _ in bindings(owner)}
    chosen = {}
    for name in sorted(origins.keys() - kept, key=lambda name: (-uses[name], name)):
        chosen[name] = next(n for n in short_names() if n not in taken and n not in hidden_by[name])
        taken.add(chosen[name])
    return chosen


class _Scope(NamedTuple):
    names: Names
    of_class: bool = False


class _Renamer(ast.NodeTransformer):
    def __init__(
        self,
        tree: ast.Module,
        own: Names,
        by_bundle: Mapping[str, Names],
        files: Names,
        attributes: Names,
        keywords: set[str | None],
    ) -> None:
        self._files = files
        self._by_bundle, self._attributes, self._keywords = by_bundle, attributes, keywords
        self._late = {call: (bundle, name) for call, bundle, name in late_calls(tree)}
        self._scopes = [_Scope(own)]

    def _read(self, name: str) -> str:
        """The functions in a class do not see its names."""
        for scope in reversed(self._scopes):
            if name in scope.names and (not scope.of_class or scope is self._scopes[-1]):
                return scope.names[name]
        return name

    def _bind(self, name: str) -> str:
        """In a class, a name means the global until the class has bound it."""
        if self._scopes[-1].of_class:
            self._scopes[-1].names[name] = self._attributes.get(name, name)
        return self._read(name)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        node.id = self._bind(node.id) if isinstance(node.ctx, ast.Store) else self._read(node.id)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        node.value = self.visit(node.value)
        node.targets = [self.visit(target) for target in node.targets]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = self._attributes.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if node not in self._late:
            return self.generic_visit(node)
        bundle, name = self._late[node]
        reference = self._files[bundle], self._by_bundle[bundle].get(name, name)
        return ast.Constant(reference)  # type: ignore[arg-type]

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        node.names = [self._read(name) for name in node.names]
        return node

    visit_Nonlocal = visit_Global

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._bind(node.name)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom | ast.Import) -> ast.AST:
        theirs = self._by_bundle.get(getattr(node, "module", ""), {})
        for alias in node.names:
            mine = self._bind(alias.asname or alias.name)
            alias.name = theirs.get(alias.name, alias.name)
            alias.asname = None if mine == alias.name else mine
        if isinstance(node, ast.ImportFrom) and node.module in self._files:
            node.module = self._files[node.module]
        return node

    visit_Import = visit_ImportFrom

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.bases = [self.visit(base) for base in node.bases]
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        self._scopes.append(_Scope({}, of_class=True))
        node.body = [self.visit(statement) for statement in node.body]
        self._scopes.pop()
        node.name = self._bind(node.name)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        self._enter(node)
        node.body = [self.visit(statement) for statement in node.body]
        self._scopes.pop()
        node.name = self._bind(node.name)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self._enter(node)
        node.body = self.visit(node.body)
        self._scopes.pop()
        return node

    def _enter(self, function: ast.FunctionDef | ast.Lambda) -> None:
        """Rename a function's arguments, and open its scope."""
        args = function.args
        args.defaults = [self.visit(each) for each in args.defaults]
        args.kw_defaults = [each and self.visit(each) for each in args.kw_defaults]
        body = function.body if isinstance(function.body, list) else []
        outer = {
            n for each in body if isinstance(each, ast.Global | ast.Nonlocal) for n in each.names
        }
        names = {name: _LOCAL + name for name, _ in bindings(function) if name not in outer}
        self._scopes.append(_Scope(names))
        taken = {self._read(node.id) for node in nodes_of(ast.Name, function)} | self._keywords
        spare = (name for name in short_names() if name not in taken)
        for arg in args.args + args.kwonlyargs:
            keeps = arg.arg == "self" or arg.arg in self._keywords
            names[arg.arg] = arg.arg if keeps else next(spare)
        for arg in (*args.args, *args.kwonlyargs, *filter(None, (args.vararg, args.kwarg))):
            arg.arg = names[arg.arg]

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> ast.AST:
        first = node.generators[0]  # what it runs over is read outside it
        source, first.iter = self.visit(first.iter), ast.Constant(None)
        targets = nodes_of(ast.Name, *(each.target for each in node.generators))
        self._scopes.append(_Scope({name.id: _LOCAL + name.id for name in targets}))
        self.generic_visit(node)
        self._scopes.pop()
        first.iter = source
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
