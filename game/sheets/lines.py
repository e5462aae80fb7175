"""A sheet's lines, as keys and values. It is all bytes, since a board makes `str` slowly."""

from game.portable import const

MOST_BYTES = const(4096)
WHOLE_FILE = const(0)  # in place of a line's number

_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"  # every byte of UTF-8's mark and of UTF-16's
_FIXED_SPACE = b"\xc2\xa0"  # as copied from a web page; it looks like any other
_LONGEST_QUOTE = const(20)
_FIRST_LETTER = const(0x20)
_LAST_LETTER = const(0x7A)  # the fonts keep signs in the codes after z


class SheetError(ValueError):
    """Its two arguments are the line of a mistake, and the cause."""


def describe(file: str, error: SheetError) -> str:
    line, cause = error.args
    return "%s, line %d: %s" % (file, line, cause) if line else "%s: %s" % (file, cause)


def can_be_shown(text: bytes) -> bool:
    return not text or _FIRST_LETTER <= min(text) <= max(text) <= _LAST_LETTER


def quoted(text: bytes) -> str:
    """Something that the owner wrote, as any screen can show it."""
    letters = [chr(code) if _FIRST_LETTER <= code <= _LAST_LETTER else "?" for code in text]
    return '"%s%s"' % ("".join(letters[:_LONGEST_QUOTE]), "..." * (len(text) > _LONGEST_QUOTE))


def read_lines(data: bytes) -> "dict[bytes, tuple[int, bytes]]":
    """Each key, with its line's number and its value."""
    if len(data) > MOST_BYTES:
        raise SheetError(WHOLE_FILE, "a sheet has at most %d bytes" % MOST_BYTES)
    # Without its zeros, the UTF-16 of plain letters is their ASCII.
    data = data.lstrip(_ORDER_MARKS).replace(b"\0", b"").replace(b"\r\n", b"\n")
    if data.startswith(b"{\\rtf"):
        raise SheetError(WHOLE_FILE, "save it as plain text")
    data = data.replace(_FIXED_SPACE, b" ")
    found: "dict[bytes, tuple[int, bytes]]" = {}
    number = 0
    for line in data.replace(b"\r", b"\n").split(b"\n"):
        number += 1
        line = line.strip()
        if not line or line.startswith(b"#"):
            continue
        key, equals, value = line.partition(b"=")
        key = key.strip().lower()
        if not equals or b"#" in key:
            raise SheetError(number, "write key = value")
        if key in found:
            raise SheetError(number, "%s is also on line %d" % (quoted(key), found[key][0]))
        found[key] = number, _value(number, value.strip())
    return found


def _value(number: int, text: bytes) -> bytes:
    quote = text[:1]
    if quote not in (b'"', b"'"):
        value = text.partition(b"#")[0].strip()
        if not value.isdigit():
            raise SheetError(number, 'write a number, or words in "straight quotes"')
        return value
    value, closed, rest = text[1:].partition(quote)
    if not closed:
        raise SheetError(number, "the closing quote is missing")
    if rest.strip()[:1] not in (b"", b"#"):
        raise SheetError(number, "%s follows the closing quote" % quoted(rest.strip()))
    return value.strip()
