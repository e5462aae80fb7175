"""Finding the JSON values in a text: one a line, spread over many lines, or in arrays."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .errors import UserError, quoted

MOST_VALUE_MEGABYTES = 2
_NEXT_TOKEN = re.compile(r"[^\s,]")
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*[{\]]")
_LINE_THAT_OPENS = re.compile(r"^(?:[ \t]*\{|\[)", re.MULTILINE)


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with the line that it starts on. Its objects' keys are put in lower case.

    What cannot be read gives a UserError in place of a value, and reading goes on at the next
    line that opens one. Arrays are walked here because `json` does not say where an item starts.
    """
    line, start, end = 1, 0, 0
    open_array = 0  # the line of its bracket
    while token := _NEXT_TOKEN.search(text, end):
        line += text.count("\n", start, token.start())
        start, end = token.span()
        if not open_array and _ARRAY_OF_OBJECTS.match(text, start):
            open_array = line
        elif open_array and token[0] == "]":
            open_array = 0
        else:
            value, end = _decode(text, start)
            yield line, value
    if open_array:
        yield open_array, UserError("this array is never closed, so the file may be cut short")


def _decode(text: str, start: int) -> tuple[Any, int]:
    """The value that starts there, or its error, and where to read on."""
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_fields).raw_decode(text, start)
    except (ValueError, RecursionError) as error:
        following = _LINE_THAT_OPENS.search(text, start + 1)
        end = following.start() if following else len(text)
        skipped = text[start:end].rstrip().count("\n")
        rest = f"; skipped {skipped + 1} lines" if skipped else ""
        return UserError(f"cannot read this JSON ({error}){rest}"), end
    if end - start > MOST_VALUE_MEGABYTES * 1_000_000:
        value = UserError(f"one record is over the limit of {MOST_VALUE_MEGABYTES} MB")
    return value, end


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields and fields[name] != value:
            raise ValueError(f"{quoted(key)} is given twice")
        fields[name] = value
    return fields
