"""Reading scripts: the steps that drive the simulator or the emulator with no window."""

import functools
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .errors import UserError, quoted
from .textfile import read_text

if TYPE_CHECKING:
    from PIL import Image

MOST_MEGABYTES = 10
HOLD_MS = 60
TAP_MS = 80
_WRITE_WITHIN_MS = 5000
_LONGEST_NAME_BYTES = 250  # with ".png", what file systems allow

_SHARED_STEPS = {
    "press": "press BUTTON [HOLD_MS]",
    "tap": "tap BUTTON [MS]",
    "wait": "wait MS",
    "shot": "shot NAME",
    "cut": "cut",
}
# The simulator passes over `until`, whatever follows it, because it starts in no time.
SIMULATOR_STEPS = _SHARED_STEPS | {
    verb: verb for verb in ("state", "until", "plug", "eject", "unplug")
}
EMULATOR_STEPS = {**_SHARED_STEPS, "until": "until TEXT", "cut-in-write": "cut-in-write N [MS]"}


class Step(NamedTuple):
    text: str  # as it was written, without its comment
    verb: str
    word: str = ""
    ms: float = 0


def read_script(file: str, usages: dict[str, str], buttons: Collection[str]) -> list[Step]:
    """The whole script is checked before any of it runs."""
    parse = functools.cache(lambda line: parse_step(line, usages, buttons))  # most lines repeat
    steps = []
    shots: dict[str, int] = {}
    replaced = ""
    for number, line in enumerate(read_text(file, MOST_MEGABYTES).split("\n"), 1):
        try:
            step = parse(line)
        except UserError as error:
            raise UserError(f"{file}, line {number}: {error}") from None
        if step:
            steps.append(step)
        if step and step.verb == "shot" and not replaced:
            # Many file systems take names that differ only in case for the same.
            first = shots.setdefault(step.word.casefold(), number)
            if first != number:
                replaced = f"line {number}: this shot has the name of the one on line {first}"
    if replaced:
        print(f"patience: {file}, {replaced}, and replaces it", file=sys.stderr)
    return steps


def parse_step(line: str, usages: dict[str, str], buttons: Collection[str]) -> Step | None:
    """None for a line that is blank or only a comment."""
    text = _without_comment(line.strip())
    if not text:
        return None
    verb, *words = text.split()
    verb = verb.lower()
    if verb not in usages:
        raise UserError(f"no step {quoted(verb)}; there are {', '.join(usages)}")
    match verb, words:
        case (("press" | "tap"), [button, *rest]) if len(rest) <= 1:
            if button.lower() not in buttons:
                raise UserError(f"no button {quoted(button)}; this board has {', '.join(buttons)}")
            usual = HOLD_MS if verb == "press" else TAP_MS
            return Step(text, verb, button.lower(), _milliseconds(rest[0]) if rest else usual)
        case "wait", [ms]:
            return Step(text, verb, ms=_milliseconds(ms))
        case "shot", [name]:
            return Step(text, verb, _shot_name(name))
        case "until", _ if words or usages[verb] == verb:
            return Step(text, verb, " ".join(words))
        case "cut-in-write", [nth, *rest] if len(rest) <= 1:
            if not re.fullmatch(r"[1-9][0-9]{0,7}", nth):
                raise UserError(f"{quoted(nth)} is not a count of writes; the next is 1")
            return Step(text, verb, nth, _milliseconds(rest[0]) if rest else _WRITE_WITHIN_MS)
        case _, [] if usages[verb] == verb:
            return Step(text, verb)
    raise UserError(f"expected: {usages[verb]}")


def save_shot(picture: "Image.Image", step: Step, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    picture.save(out / f"{step.word}.png", "PNG")


def _without_comment(line: str) -> str:
    """In a name or a text, such as `deal#1`, a `#` inside a word is part of it."""
    free_text = re.match(r"(shot|until)\s", line, re.IGNORECASE)
    return re.split(r"\s#" if free_text else "#", line, maxsplit=1)[0].strip()


def _shot_name(name: str) -> str:
    if re.search(r"[/\\:\0]", name):
        raise UserError(f"a shot's name cannot be a path, as {quoted(name)} is; use --out")
    name = name.removesuffix(".png")
    if not 0 < len(name.encode()) <= _LONGEST_NAME_BYTES:
        raise UserError(f"a shot's name must have from 1 to {_LONGEST_NAME_BYTES} bytes")
    return name


def _milliseconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,8}(\.[0-9]+)?", text):
        raise UserError(f"{quoted(text)} is not a number of milliseconds")
    return float(text)
