"""Records: whole games as JSON. The format is in docs/commands.md."""

import argparse
import difflib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.catalogue import variant_named
from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK, WRAP
from game.engine.session import Session
from game.engine.variant import Variant

from .arguments import game_name
from .deals import deal_number
from .errors import UserError, quoted
from .notation import move_name, parse_move
from .solver.position import legal_moves

_OPTIONS: dict[str, dict[str, int]] = {
    "passes": {"unlimited": 0, "1": 1, "3": 3},
    "empty": {"king": 0, "any": ANY_ON_EMPTY},
    "take_back": {"false": 0, "true": TAKE_BACK},
    "wrap": {"false": 0, "true": WRAP},
}
_REQUIRED = ("game", "deal", "moves")
_PRINTED = ("won", "verdict", "legal", "buttons", "kept")  # worked out afresh, so never read
_LIKE_OPTIONS = ("options", "opts", "rules", "house_rules", "settings")
_LIKENESS = 0.82  # takes in a slip of one letter, but not "caption" or "passed_by"


@dataclass
class Record:
    """A game whose moves have all been found legal."""

    variant: Variant
    deal: int
    options: dict[str, Any]
    moves: list[int]
    legal: list[list[str]]
    won: bool
    ignored: list[str]  # fields that mean nothing here, such as someone's notes


def record(
    game: str,
    deal: int,
    won: bool,
    moves: Iterable[int],
    *,
    options: dict[str, Any] | None = None,
    verdict: str = "",
    **more: Any,
) -> str:
    """A record as every command prints it."""
    fields: dict[str, Any] = {"game": game, "deal": deal}
    if options:
        fields["options"] = options
    fields["won"] = won
    if verdict:
        fields["verdict"] = verdict
    variant = variant_named(game)
    return json.dumps({**fields, "moves": [move_name(move, variant) for move in moves], **more})


def parse_record(fields: Any) -> Record:
    """Check a value that `json_values` found, and play its moves."""
    if not isinstance(fields, dict):
        raise UserError('not a record like {"game": "klondike", "deal": 1, "moves": ["d"]}')
    for key in _REQUIRED:
        if key not in fields:
            raise UserError(f'"{key}" is missing')
    ignored = [key for key in fields if key not in (*_REQUIRED, *_PRINTED, "options")]
    for key in ignored:
        _refuse_if_about_rules(key, fields[key])
    try:
        name = game_name(str(fields["game"]))
        deal = deal_number(str(fields["deal"]).removesuffix(".0"))
    except argparse.ArgumentTypeError as error:
        raise UserError(str(error)) from None
    if not isinstance(fields["moves"], list):
        raise UserError('"moves" must be a list')
    options = fields.get("options") or {}
    variant = variant_named(name, _house_rules(options))
    for key in options:
        if not variant.adjustable & max(_OPTIONS[key].values()):
            raise UserError(f"{name} has no option {key!r}")
    return _play(Record(variant, deal, options, [], [], False, ignored), fields["moves"])


def _refuse_if_about_rules(key: str, value: Any) -> None:
    """Playing on without such a field would check the game against the wrong rules."""
    name = re.sub(r"[ -]", "_", key)
    if option := difflib.get_close_matches(name, _OPTIONS, 1, _LIKENESS):
        raise UserError(f'{quoted(key)} is out of place; write "options": {{"{option[0]}": ...}}')
    holds_options = isinstance(value, dict) and not _OPTIONS.keys().isdisjoint(value)
    if holds_options or difflib.get_close_matches(name, _LIKE_OPTIONS, 1, _LIKENESS):
        raise UserError(f'no field {quoted(key)}; the rules go in "options"')
    if name == "draw":
        raise UserError('no field "draw"; the game\'s name says how many cards are drawn')


def _house_rules(options: Any) -> int:
    if not isinstance(options, dict):
        raise UserError('"options" must be like {"passes": 3}')
    rules = 0
    for key, value in options.items():
        values = _OPTIONS.get(key)
        if values is None:
            raise UserError(f"no option {quoted(key)}; there are {', '.join(_OPTIONS)}")
        word = str(value).strip().lower().removesuffix(".0")
        if word not in values:
            raise UserError(f"option {key!r} must be {' or '.join(values)}, not {quoted(value)}")
        rules |= values[word]
    return rules


def _play(record: Record, names: list[Any]) -> Record:
    session = Session(record.variant, record.deal)
    table = session.table
    for number, name in enumerate(names, 1):
        legal = sorted(move_name(move, table.variant) for move in legal_moves(table))
        try:
            move = parse_move(str(name), table)
        except ValueError:
            raise UserError(f"move {number}: {quoted(name)} is not a move") from None
        if table.is_won():
            raise UserError(f"move {number}: {quoted(name)} is not legal; the game is won")
        if not session.play(move):
            choices = f"legal here: {' '.join(legal)}" if legal else "no move is"
            raise UserError(f"move {number}: {quoted(name)} is not legal; {choices}")
        record.moves.append(move)
        record.legal.append(legal)
    record.won = table.is_won()
    return record
