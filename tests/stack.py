"""How much of the firmware's call stack the game would take, worked out as it runs in CPython.

The sizes of the frames are read from the linked, precompiled code, as py/objfun.c and py/bc.h read
them.
"""

import functools
import sys
from inspect import CO_GENERATOR

from game import late, main
from game.unloading import RESIDENT
from tools.install.arrange import arrange
from tools.install.bytecode import read_function, read_tables
from tools.install.line_map import read_map
from tools.install.link import link
from tools.install.modules import ENTRY, code_for
from tools.install.mpy import precompile
from tools.install.scopes import imports_in, module_at

_FRAME, _WORD, _HANDLER, _ALIGNMENT = 20, 4, 12, 8  # bytes
_CLASS_BODY = 48  # about the frame of one, which runs as its bundle loads


def _frame_size(signature):
    first, *later = signature
    slots, handlers = first >> 3 & 15, first >> 2 & 1
    for shift, byte in enumerate(later):
        slots |= (byte & 0x30) << 2 * shift
        handlers |= (byte & 2) << shift
    size = _FRAME + (slots + 1) * _WORD + handlers * _HANDLER
    return size + -size % _ALIGNMENT


def _functions(function):
    """The first line, last line and frame size of a function, then of those inside it."""
    line, lines = 1, []
    for step in function.steps:
        lines += [line] * bool(step.code_bytes and line > 1)
        line += step.lines
    yield [*lines, line][0], line, _frame_size(function.signature)
    for child in function.children:
        yield from _functions(child)


def _installed(bundle):
    return "game." + bundle.removeprefix("game.")


class _Code:
    """A board's installed code."""

    def __init__(self, board):
        source = code_for(board, {})
        texts = {path: data.decode() for path, data in source.items() if path.endswith(".py")}
        self.homes, linked = arrange(texts), link(source)
        self.imports = {module_at(path): imports_in(text) for path, text in texts.items()}
        self.lines_before = {module_at(path): first - 1 for _, first, path in read_map(linked)}
        self.files = {module_at(path): _installed(name) for name, _, path in read_map(linked)}
        linked["entry.py"] = linked.pop(ENTRY)  # the board compiles it itself, to the same code
        self.functions = {
            module_at(path): list(_functions(read_function(read_tables(data)[1])))
            for path, data in precompile(linked).items()
            if path.endswith(".mpy")
        }

    def bundle_of(self, module):
        return self.files.get(module)

    def size_of(self, module, code):
        """Zero for code that the board does not run, and for a generator, which is in the heap."""
        bundle = self.bundle_of(module)
        if not bundle or code.co_flags & CO_GENERATOR:
            return 0
        whole, *functions = self.functions[bundle]
        if code.co_name == "<module>":
            return whole[2]
        before = self.lines_before[module]
        first, last = (line + before for line in _span(code))
        return next((size for a, b, size in functions if first <= a and b <= last), 0)

    def imported_at(self, module, line):
        """The stack that an import on this line takes if it has to load its bundle."""
        found = (each for each in self.imports[module] if each.line == line)
        return self.loading({each.module for each in found}, self.bundle_of(module))

    def loading(self, modules, importer):
        deepest = 0
        going = (m for m in self.files if m in modules and self.homes[m].lifetime != RESIDENT)
        for bundle in {self.files[module] for module in going} - {importer}:
            members = [module for module in self.files if self.files[module] == bundle]
            early = {each.module for m in members for each in self.imports[m] if not each.late}
            inside = max(_CLASS_BODY, self.loading(early, bundle))
            deepest = max(deepest, self.functions[bundle][0][2] + inside)
        return deepest


_code_of = functools.cache(_Code)


def _span(code):
    return code.co_firstlineno, max(line for *_, line in code.co_lines() if line)


class Gauge:
    """While it is entered, it keeps the `deepest` that the stack has been, and those `calls`.

    A desktop unloads nothing, so every import that a board might have to repeat is counted as
    loading its bundle.
    """

    def __init__(self, board):
        self.code, self.sizes = _code_of(board), {}
        self.deepest, self.calls = 0, []
        # The simulator takes the place of these.
        loop = [self.code.size_of("game.main", call.__code__) for call in (main.main, main._play)]
        self.beneath = self.code.functions["entry"][0][2] + sum(loop)

    def measure(self, frame):
        """The size of its frame, and what the imports in it take, by line."""
        code, module = frame.f_code, frame.f_globals.get("__name__")
        key = code.co_filename, code.co_firstlineno, code.co_name
        if key not in self.sizes:
            size = self.code.size_of(module, code)
            in_function = size and code.co_name != "<module>"
            lines = {line for *_, line in code.co_lines()} if in_function else ()
            loads = {line: self.code.imported_at(module, line) for line in lines}
            self.sizes[key] = size, {line: load for line, load in loads.items() if load}
        return self.sizes[key]

    def called(self, frame, _event, _argument):
        size, loads = self.measure(frame)
        if frame.f_code is late.fetch.__code__:
            load = self.code.loading({frame.f_locals["reference"][0]}, None)
            self.note(frame, [("an import", load)])
        elif size:
            self.note(frame, [])
        return self.stepped if loads else None

    def stepped(self, frame, event, _argument):
        if event == "line" and (load := self.measure(frame)[1].get(frame.f_lineno)):
            self.note(frame, [("an import", load)])
        return self.stepped

    def note(self, frame, calls):
        loading = None  # the bundle whose top level was the last call to be counted
        while frame:
            name, module = frame.f_code.co_name, frame.f_globals.get("__name__")
            if name == "__init_subclass__":  # only a desktop checks a game's rules
                return
            if size := self.measure(frame)[0]:
                bundle = self.code.bundle_of(module)
                if bundle == loading:  # a board has no import within a bundle
                    calls.pop()
                calls.append((frame.f_code.co_qualname, size))
                loading = bundle if name == "<module>" else None
            frame = frame.f_back
        depth = self.beneath + sum(size for _, size in calls)
        if depth > self.deepest:
            self.deepest, self.calls = depth, calls[::-1]

    def __enter__(self):
        self.tracer = sys.gettrace()
        sys.settrace(self.called)
        return self

    def __exit__(self, *_):
        sys.settrace(self.tracer)
