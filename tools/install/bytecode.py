"""Reading a .mpy file, and thinning its line numbers. py/persistentcode.c and py/bc.h define it."""

import io
import itertools
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

_HEADER_SIZE = 4
_MORE, _DIGIT_BITS = 0x80, 7  # in each byte of a number
_DIGIT = _MORE - 1
_TUPLE, _FIRST_WITH_LENGTH, _TEXTS = 10, 5, (5, 6)  # kinds of constant
_HAS_CHILDREN, _SIZE_SHIFT = 4, 3  # in the number before a function
_SIZE_BITS = 6  # of the size of its names and lines, in each byte; the lowest bit counts its cells


class Step(NamedTuple):
    """An entry in a function's table of lines: after so much code, go so many lines on."""

    code_bytes: int
    lines: int
    written: bytes


class Function(NamedTuple):
    signature: bytes
    cells: int
    names: bytes  # its own, and those of its arguments
    steps: list[Step]
    code: bytes
    children: "list[Function]"


def read_tables(compiled: bytes) -> tuple[list[bytes], BinaryIO]:
    """The names that a file adds to the firmware's, and the file, at the start of its code."""
    file, names = io.BytesIO(compiled), []
    file.seek(_HEADER_SIZE)
    count, constants = _read_number(file), _read_number(file)
    for _ in range(count):
        if not (size := _read_number(file)) & 1:  # otherwise it is one that every firmware has
            names.append(file.read(size // 2 + 1)[:-1])
    for _ in range(constants):
        _skip_constant(file)
    return names, file


def read_function(file: BinaryIO) -> Function:
    header = _read_number(file)
    body = io.BytesIO(file.read(header >> _SIZE_SHIFT))
    signature, sizes = _read_run(body), list(enumerate(_read_run(body)))
    cells = sum((byte & 1) << place for place, byte in sizes)
    size = sum((byte & _DIGIT) >> 1 << place * _SIZE_BITS for place, byte in sizes)
    info = io.BytesIO(body.read(size))
    names = b"".join(_read_run(info) for _ in range(1 + _count_arguments(signature)))
    count = _read_number(file) if header & _HAS_CHILDREN else 0
    children = [read_function(file) for _ in range(count)]
    return Function(signature, cells, names, list(_read_steps(info)), body.read(), children)


def with_first_lines_only(compiled: bytes) -> bytes:
    """A fault anywhere in a function is then reported at its first statement."""
    _, file = read_tables(compiled)
    return compiled[: file.tell()] + _thinned(read_function(file))


def _thinned(function: Function) -> bytes:
    leading = itertools.takewhile(lambda step: not step.code_bytes, function.steps)
    info = function.names + b"".join(step.written for step in leading)
    size, cells, sizes = len(info), function.cells, []
    while size or cells:
        sizes.append((size << 1 | cells & 1) & _DIGIT)
        size, cells = size >> _SIZE_BITS, cells >> 1
    body = function.signature + _run_of(sizes) + info + function.code
    if not function.children:
        return _number(len(body) << _SIZE_SHIFT) + body
    children = _number(len(function.children)) + b"".join(map(_thinned, function.children))
    return _number(len(body) << _SIZE_SHIFT | _HAS_CHILDREN) + body + children


def _count_arguments(signature: bytes) -> int:
    """Those that have names. Each later byte has a bit of each of the two counts."""
    first, *later = signature
    positional = sum((byte & 4) << place for place, byte in enumerate(later)) | first & 3
    return positional + sum((byte >> 3 & 1) << place for place, byte in enumerate(later))


def _read_steps(info: BinaryIO) -> Iterator[Step]:
    while written := info.read(1):
        if written[0] & _MORE:
            first, second = written = written + info.read(1)
            yield Step(first & 0x0F, (first & 0x70) << 4 | second, written)
        else:
            yield Step(written[0] & 0x1F, written[0] >> 5, written)


def _skip_constant(file: BinaryIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_read_number(file)):
            _skip_constant(file)
    elif kind >= _FIRST_WITH_LENGTH:
        file.read(_read_number(file) + (kind in _TEXTS))


def _read_run(file: BinaryIO) -> bytes:
    """Bytes up to the first that does not say that there are more."""
    run = file.read(1)
    while run[-1] & _MORE:
        run += file.read(1)
    return run


def _run_of(digits: list[int]) -> bytes:
    return bytes([*(digit | _MORE for digit in digits[:-1]), digits[-1]])


def _read_number(file: BinaryIO) -> int:
    digits = enumerate(reversed(_read_run(file)))
    return sum((digit & _DIGIT) << place * _DIGIT_BITS for place, digit in digits)


def _number(value: int) -> bytes:
    shifts = reversed(range(0, value.bit_length(), _DIGIT_BITS))
    return _run_of([value >> shift & _DIGIT for shift in shifts])
