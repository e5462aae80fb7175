"""How much of the firmware's call stack the game would take, worked out as it runs in CPython.

The sizes of the frames are read from the linked, precompiled code, as py/objfun.c and py/bc.h read
them.
"""

import functools
import io
import sys
from inspect import CO_GENERATOR

from game import late, main
from game.memory import RESIDENT
from tools.install.arrange import arrange
from tools.install.line_map import read_map
from tools.install.link import link
from tools.install.modules import ENTRY, code_for
from tools.install.mpy import precompile
from tools.install.scopes import imports_in, module_at

_FRAME, _WORD, _HANDLER, _ALIGNMENT = 20, 4, 12, 8  # bytes
_CLASS_BODY = 48  # about the frame of one, which runs as its bundle loads
_TUPLE, _FIRST_WITH_LENGTH, _TEXTS = 10, 5, (5, 6)  # kinds of constant in a .mpy file


def _number(file):
    """The next one in a .mpy file."""
    value = 0
    while (byte := file.read(1)[0]) & 128:
        value = value << 7 | byte & 127
    return value << 7 | byte


def _skip_constant(file):
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _FIRST_WITH_LENGTH:
        file.read(_number(file) + (kind in _TEXTS))


def read_tables(compiled):
    """The names that a .mpy file adds to the firmware's, and the file, at the start of its code."""
    file, names = io.BytesIO(compiled[4:]), []
    count, constants = _number(file), _number(file)
    for _ in range(count):
        if not (size := _number(file)) & 1:  # otherwise it is one that every firmware has
            names.append(file.read(size // 2 + 1)[:-1])
    for _ in range(constants):
        _skip_constant(file)
    return names, file


def _frame_size(code):
    """Returns how many arguments the function names, too."""
    byte = code.read(1)[0]
    slots, handlers, arguments, keywords, shift = byte >> 3 & 15, byte >> 2 & 1, byte & 3, 0, 0
    while byte & 128:
        byte = code.read(1)[0]
        slots |= (byte & 0x30) << 2 * shift
        handlers |= (byte & 2) << shift
        arguments |= (byte & 4) << shift
        keywords |= (byte >> 3 & 1) << shift
        shift += 1
    size = _FRAME + (slots + 1) * _WORD + handlers * _HANDLER
    return size + -size % _ALIGNMENT, arguments + keywords


def _lines(code, arguments):
    length, shift, byte = 0, 0, 128
    while byte & 128:
        byte = code.read(1)[0]
        length |= (byte >> 1 & 63) << shift
        shift += 6
    end = code.tell() + length
    for _ in range(1 + arguments):  # the function's name, and theirs
        _number(code)
    line, lines = 1, []
    while code.tell() < end:
        byte = code.read(1)[0]
        if byte & 128:
            offset, step = byte & 15, (byte & 0x70) << 4 | code.read(1)[0]
        else:
            offset, step = byte & 31, byte >> 5
        lines += [line] * bool(offset and line > 1)
        line += step
    return [*lines, line]


def _functions(file):
    """The first line, last line and frame size of a function, then of those inside it."""
    header = _number(file)
    code = io.BytesIO(file.read(header >> 3))
    size, arguments = _frame_size(code)
    lines = _lines(code, arguments)
    yield lines[0], lines[-1], size
    for _ in range(_number(file) if header & 4 else 0):
        yield from _functions(file)


class _Code:
    """A board's installed code."""

    def __init__(self, board):
        source = code_for(board, {})
        texts = {path: data.decode() for path, data in source.items() if path.endswith(".py")}
        self.homes, linked = arrange(texts), link(source)
        self.imports = {module_at(path): imports_in(text) for path, text in texts.items()}
        self.lines_before = {module_at(path): first - 1 for _, first, path in read_map(linked)}
        linked["entry.py"] = linked.pop(ENTRY)  # the board compiles it itself, to the same code
        self.functions = {
            module_at(path): list(_functions(read_tables(data)[1]))
            for path, data in precompile(linked).items()
            if path.endswith(".mpy")
        }

    def bundle_of(self, module):
        return self.homes[module].name if module in self.homes else None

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
        for home in {self.homes.get(module) for module in modules} - {None}:
            if home.name != importer and home.lifetime != RESIDENT:
                members = [module for module in self.homes if self.homes[module] == home]
                early = {each.module for m in members for each in self.imports[m] if not each.late}
                inside = max(_CLASS_BODY, self.loading(early, home.name))
                deepest = max(deepest, self.functions[home.name][0][2] + inside)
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
