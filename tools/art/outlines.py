"""The module from which the title draws each shipped game, without loading its rules."""

from game.catalogue import games, variant_named
from game.ui.menus.miniature import outline_of

from .. import DRIVE

FILE = DRIVE / "game" / "ui" / "menus" / "outlines.py"
_BYTES_A_LINE = 20


def outlines_module() -> str:
    lines = ['"""Written by `patience art`. `miniature.py` says what an outline is."""', ""]
    lines += ["# fmt: off", "OUTLINES = ("]
    for game in games():
        outline = outline_of(variant_named(game.name))
        lines.append(f'    b"{game.name}",')
        for at in range(0, len(outline), _BYTES_A_LINE):
            escaped = "".join(f"\\x{byte:02x}" for byte in outline[at : at + _BYTES_A_LINE])
            lines.append(f'    b"{escaped}"')
        lines[-1] += ","
    return "\n".join([*lines, ")", ""])
