"""Reading the less usual things that people type in settings.toml. Loaded only when met."""

from game.boards.hardware import SetupError
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

MARK = "\x7f"  # what `settings.py` puts for each byte that is not ASCII


def narrow(data: bytes) -> bytes:
    """Give ASCII for the few typed characters that mean more than a gap between words."""
    for typed, meant in (("−", b"-"), ("“", b'"'), ("”", b'"')):
        data = data.replace(typed.encode(), meant)
    for lead, above in ((b"\xef\xbc", 0x60), (b"\xef\xbd", 0x20)):  # East Asian wide forms
        parts = data.split(lead)
        data = parts[0] + b"".join([bytes((p[0] - above & 0x7F,)) + p[1:] for p in parts[1:] if p])
    return data


def unmark(key: str, value: str, blank: bool) -> "tuple[str, str]":
    """A mark was a quote, a space, a dash, a comma or a times sign, so it only parts words.

    A value with nothing left of it becomes "?", so that it is refused, unless it was `blank`.
    """
    words = ",".join(filter(None, value.replace(MARK, ",").split(",")))
    words = words.replace(",=", "=").replace("=,", "=").replace(",X", "X").replace("X,", "X")
    return "_".join(filter(None, key.split(MARK))), words or "?" * (MARK in value and not blank)


def join(
    lines: "list[str]", line: str, roles: "list[str]", has_pin: "Callable[[str], bool]"
) -> bool:
    """If this line carries on from our last statement, add it there and return True."""
    last = lines[-1].rstrip(MARK)
    in_brackets = last.count("[") + last.count("{") > last.count("]") + last.count("}")
    unfinished = in_brackets or last.count('"') % 2 or last[-1] in "=,\\+" or "=" not in last
    key, equals, value = line.partition("=")
    role = key.lstrip('"[{').strip(MARK)
    if not equals:
        if line[0] == "[" and not unfinished or line[0] in ";/":
            return False  # a table's heading, or another language's comment
        if not (unfinished or line[0] in ',"' or line.isdigit()) and (
            MARK in line or len(line) < 4
        ):
            return True  # a code fence, or a comment's rest after a byte that looked like a newline
        if not (unfinished or line[0] in ',"'):
            raise SetupError('settings.toml: the line "' + line[:40] + '" has no "="')
    elif (
        key.count('"') % 2 == 0
        and (value[:1] in '"[{' + MARK or value.isdigit())
        and key[:1] != ","
    ):
        # A whole statement, which is another program's unless it is an entry of our table.
        if not (unfinished and (in_brackets or role.strip('"') in roles) or not key):
            return False
    else:
        named_pin = "_" not in key and has_pin(value.split(",")[0].strip('"' + MARK))
        if not (role in roles or named_pin or line[0] in ',"' or (unfinished and "_" not in key)):
            return False
    lines[-1] += "," + line if equals and role.strip('"') in roles else line
    return True


def hertz(value: str) -> int:
    """From "24000000", "24_000_000", "24,000,000", "62.5MHZ" or "800KHZ"; otherwise 0."""
    places = 0
    for unit, zeros in (("MHZ", 6), ("KHZ", 3), ("HZ", 0)):
        if value.endswith(unit):
            value, places = value[: -len(unit)].rstrip(","), zeros
    groups = value.replace("_", ",").split(",")
    whole, _, fraction = "".join(groups).partition(".")
    digits = whole + (fraction + "0" * places)[:places]
    grouped = all([len(group) == 3 for group in groups[1:]])
    if grouped and digits.isdigit() and len(fraction) <= places and len(digits) < 10:
        return int(digits)
    return 0
