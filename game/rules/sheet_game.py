"""A game that is nothing but its sheet."""

from binascii import crc32

from game.engine.variant import Variant
from game.engine.vocabulary import (
    BETWEEN_PARTS,
    FIRST_DEALT,
    FROM_RESERVE,
    RULE_PARTS,
    STARTED,
    SUIT_RUNS,
)
from game.portable import TYPE_CHECKING, const
from game.rules.carrying import Carrying

if TYPE_CHECKING:
    from typing import Any

    from game.engine.position import Position

_FINGERPRINTS = const((1 << 30) - 1)  # so that one is a small integer


class SheetGame(Carrying):
    family = "sheet"  # the family that a sheet names only says where it is listed
    run_obstacle: "Any" = None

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

    def appeal(self, table: "Position", move: int) -> int:
        if self.ranks_moves:
            return self.run_appeal(self, table, move)
        return Variant.appeal(self, table, move)  # `super()` would allocate

    def obstacle(self, table: "Position", pile: int) -> bytes:
        words = self.run_obstacle(self, table, pile) if self.run_obstacle else b""
        return words or Carrying.obstacle(self, table, pile)
