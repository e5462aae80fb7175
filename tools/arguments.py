"""Arguments that several commands share."""

import argparse
from pathlib import Path
from typing import TypeAlias

from game.catalogue import FAMILIES, game_named, games

from .errors import quoted
from .specs import ALIASES, SPECS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

GAME_NAMES = [game.name for game in games()]
# What measurements cover: the games written in Python, and the largest sheet of each kind.
MEASURED_NAMES = [
    *(game.name for family in FAMILIES for game in family.games),
    *("forty-thieves", "gypsy", "scorpion", "seahaven", "canfield"),
]
_LARGEST_SCALE = 12


def game_name(text: str) -> str:
    name = text.strip().lower()
    if not game_named(name):
        raise argparse.ArgumentTypeError(
            f"no game {quoted(text)}; choose from {', '.join(game.name for game in games())}, "
            "or give your own with --sheet"
        )
    return name


def board_id(text: str) -> str:
    board = text.strip().lower()
    board = ALIASES.get(board, board)
    if board not in SPECS:
        raise argparse.ArgumentTypeError(
            f"no board {text!r}; choose from {', '.join(SPECS)}. "
            "For any other board take raspberry_pi_pico, and describe it in settings.toml"
        )
    return board


def add_script_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--scale", metavar="N", type=_scale, help="window pixels to a screen pixel")
    add("--script", metavar="FILE", help="run these steps with no window; - for standard input")
    add("--out", metavar="DIR", type=Path, default=Path(), help="where a script's shots go")


def _scale(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= _LARGEST_SCALE):
        raise argparse.ArgumentTypeError(f"the scale runs from 1 to {_LARGEST_SCALE}")
    return int(text)
