"""A game that is nothing but its sheet."""

from binascii import crc32

from game.engine.piles import CELL
from game.engine.variant import Variant
from game.engine.vocabulary import (
    BETWEEN_PARTS,
    FIRST_DEALT,
    FROM_RESERVE,
    ONE_OR_WHOLE,
    RULE_PARTS,
    RUNS_IF_ROOM,
    STARTED,
    SUIT_RUNS,
)
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from game.engine.position import Position

_FINGERPRINTS = const((1 << 30) - 1)  # so that one is a small integer


class SheetGame(Variant):
    family = "sheet"  # the family that a sheet names only says where it is listed
    # Functions that some rules add.
    run_obstacle: "Any" = None
    carrying_limit: "Any" = None

    def __init__(self, name: str, sheet: bytes) -> None:
        self.name, self.sheet = name, sheet
        super().__init__()
        rules = BETWEEN_PARTS.join(sheet.split(BETWEEN_PARTS)[:RULE_PARTS])
        self.fingerprint = crc32(rules) % _FINGERPRINTS + 1
        self.ranks_moves = self.runs_leave and self.moving == SUIT_RUNS
        # A board loads only the code that these rules need.
        if self.homes_begin in (STARTED, FIRST_DEALT) or self.filling == FROM_RESERVE:
            from game.engine.reserve import ReserveTable

            self.table_kind = ReserveTable
        elif self.deals_rows or self.runs_leave:
            from game.engine.rows import RowTable

            self.table_kind = RowTable
        if self.deals_rows or self.moving == SUIT_RUNS:
            from game.rules.suit_runs import appeal_of_run, obstacle_to_run_or_row

            self.run_appeal, self.run_obstacle = appeal_of_run, obstacle_to_run_or_row
        if self.moving in (RUNS_IF_ROOM, ONE_OR_WHOLE) or CELL in self.wanted:
            from game.rules.carrying import carries_if_allowed, obstacle_to_carrying

            self.carrying_limit, self.carrying_obstacle = carries_if_allowed, obstacle_to_carrying

    def carries(self, table: "Position", source: int, target: int, count: int) -> bool:
        return not self.carrying_limit or self.carrying_limit(self, table, source, target, count)

    def appeal(self, table: "Position", move: int) -> int:
        if self.ranks_moves:
            return self.run_appeal(self, table, move)
        return Variant.appeal(self, table, move)  # `super()` would allocate

    def obstacle(self, table: "Position", pile: int) -> bytes:
        words = self.run_obstacle(self, table, pile) if self.run_obstacle else b""
        if self.carrying_limit and not words:
            return self.carrying_obstacle(self, table, pile)
        return words
