"""The names that linked code may be given, and those that it must keep."""

import array
import io
import itertools
import keyword
import string
import sys
import types
from collections.abc import Iterator

# The .mpy format gives these by number. Any other name has to be looked up in the firmware's table
# whenever a file is loaded, which takes a third of a millisecond, and is then kept there for ever.
# Those that the compiler gives a meaning, such as `range` and `super`, are left out.
_NUMBERED = """abs all any append args bool builtins bytearray bytecode bytes callable chr
    classmethod clear close copy count dict dir divmod end endswith eval exec extend find format
    from_bytes get getattr globals hasattr hash id index insert int isalpha isdigit isinstance
    islower isspace issubclass isupper items iter join key keys len list little locals lower lstrip
    main map next open ord pop popitem pow print read readinto readline remove replace repr reverse
    rfind rindex round rsplit rstrip send sep set setattr setdefault sort sorted split start
    startswith staticmethod step stop str strip sum throw to_bytes tuple type update value values
    write zip"""
NUMBERED = tuple(_NUMBERED.split())

# What the game may use of the firmware's objects. An attribute of ours that has one of these names
# keeps it, since a use of it could be a use of the firmware's.
_FIRMWARE = """auto_refresh autoreload bitmap board_id brightness deinit duty_cycle events fill
    flush frequency get_into height hidden key_number nvm overflowed pin pixel_shader play playing
    pressed readonly refresh release released reload remount rename reset root_group rotation
    run_reason runtime sample_rate scale send sleep stop sync tile_height tile_width timestamp
    unlock usb_connected value width x y"""
_BUILT_IN_TYPES = (
    *(array.array, bytearray, bytes, dict, int, list, memoryview, range, set, str, tuple),
    *(OSError, StopIteration, io.FileIO, types.GeneratorType),
)
FOREIGN = frozenset(_FIRMWARE.split()).union(*map(dir, _BUILT_IN_TYPES))


def short_names() -> Iterator[str]:
    """Without end, the cheapest first."""
    yield from NUMBERED
    for size in itertools.count(1):
        for letters in itertools.product(string.ascii_letters, repeat=size):
            name = "".join(letters)
            if not keyword.iskeyword(name) and name not in NUMBERED:
                yield name


def module_names() -> Iterator[str]:
    """Those short names that hide no library, and that a FAT drive can tell apart."""
    numbered = sorted(NUMBERED, key=len)  # since a path is never a numbered name
    for name in itertools.chain(numbered, itertools.islice(short_names(), len(NUMBERED), None)):
        if name.islower() and name not in (*sys.stdlib_module_names, "main"):
            yield name
