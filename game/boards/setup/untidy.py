"""Reading the less usual things that people type in settings.toml. Loaded only when met."""

from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable

_NAME = "PATIENCE"
_MOST_SLIPS = const(2)
_FULL_WIDTH = const(0xFEE0)  # how far East Asian keyboards' wide forms are from ASCII
# What editors put in place of plain characters, in Unicode and in Windows-1252.
_LOOKALIKES = (
    ('"', (0x91, 0x92, 0x93, 0x94, 0xAB, 0xBB, 0x2018, 0x2019, 0x201C, 0x201D, 0x201E)),
    ("x", (0xD7, 0x445, 0x2715)),
    ("-", (0x96, 0x97, 0x2010, 0x2011, 0x2013, 0x2014, 0x2212)),
    (" ", (0, 0xA0, 0xAD, 0x2009, 0x200B, 0x202F, 0x3000, 0xFEFF)),
)


def plain(data: bytes) -> bytes:
    """ASCII from UTF-8, UTF-16 or Windows-1252. What has no look-alike becomes "?"."""
    codes: "bytes | list[int]"
    if b"\0=\0" in data:
        high = 0 if data[0] in (0, 0xFE) else 1  # which byte of each pair
        codes = [data[i + high] << 8 | data[i + 1 - high] for i in range(0, len(data) - 1, 2)]
    else:
        try:
            codes = [ord(character) for character in data.decode()]
        except UnicodeError:
            codes = data
    return bytes([code if 0 < code < 128 else _ascii(code) for code in codes])


def _ascii(code: int) -> int:
    for character, codes in _LOOKALIKES:
        if code in codes:
            return ord(character)
    return code - _FULL_WIDTH if 0x20 < code - _FULL_WIDTH < 0x7F else ord(b"?")


def join(
    lines: "list[str]", line: str, roles: "list[str]", has_pin: "Callable[[str], bool]"
) -> bool:
    """If this line carries on from our last statement, add it there and return True."""
    last = lines[-1]
    in_brackets = last.count("[") + last.count("{") > last.count("]") + last.count("}")
    unfinished = in_brackets or last.count('"') % 2 or last[-1] in "=,\\+" or "=" not in last
    key, equals, value = line.partition("=")
    role = key.lstrip('"[{')
    if not equals:
        if line[0] == "[" and not unfinished or line[0] in ";/":
            return False  # a table's heading, or another language's comment
        if not (unfinished or line[0] in ',"'):
            raise SetupError('settings.toml: the line "' + line[:40] + '" has no "="')
    elif key.count('"') % 2 == 0 and (value[:1] in '"[{' or value.isdigit()) and key[:1] != ",":
        # A whole statement, which is another program's unless it is an entry of our table.
        if not (unfinished and (in_brackets or role.strip('"') in roles) or not key):
            return False
    else:
        named_pin = "_" not in key and has_pin(value.split(",")[0].strip('"'))
        if not (role in roles or named_pin or line[0] in ',"' or (unfinished and "_" not in key)):
            return False
    lines[-1] += "," + line if equals and role.strip('"') in roles else line
    return True


def check_key(key: str, keys: "list[str]") -> None:
    """Raise SetupError if a key that is not ours looks as if it was meant to be."""
    word = "".join([letter for letter in key if letter.isalpha()])
    if len(set(_NAME) & set(word)) < len(set(_NAME)) - _MOST_SLIPS or key[:1] in ";/":
        return
    if key[0] == "[":
        if _slips(word, _NAME) <= 1:
            raise SetupError("settings.toml: use no [patience] table. Begin each key PATIENCE_")
        return
    first, _, rest = key.replace("-", "_").replace(".", "_").partition("_")
    for name in keys:
        letters = name.replace("_", "")
        if word.endswith(letters) or _slips(word, letters) <= _MOST_SLIPS:
            raise SetupError("settings.toml: " + key + " should be " + name)
    if rest and _slips(first, _NAME) <= 1:
        raise SetupError("settings.toml: " + key + " is not a setting")


def _slips(word: str, name: str) -> int:
    """The fewest letters to add, drop or change to get one word from the other."""
    if abs(len(word) - len(name)) > _MOST_SLIPS:
        return len(name)
    row = list(range(len(name) + 1))
    for letter in word:
        above, row = row, [row[0] + 1]
        for i in range(len(name)):
            row.append(min(row[i] + 1, above[i + 1] + 1, above[i] + (letter != name[i])))
    return row[-1]


def hertz(value: str) -> int:
    """From "24000000", "24_000_000", "24,000,000", "62.5MHZ" or "800KHZ"; otherwise 0."""
    places = 0
    for unit, zeros in (("MHZ", 6), ("KHZ", 3), ("HZ", 0)):
        if value.endswith(unit):
            value, places = value[: -len(unit)], zeros
    groups = value.replace("_", ",").split(",")
    whole, _, fraction = "".join(groups).partition(".")
    digits = whole + (fraction + "0" * places)[:places]
    grouped = all([len(group) == 3 for group in groups[1:]])
    if grouped and digits.isdigit() and len(fraction) <= places and len(digits) < 10:
        return int(digits)
    return 0
