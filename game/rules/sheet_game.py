"""A game that is nothing but its sheet."""

from binascii import crc32

from game.engine.reserve import ReserveTable
from game.engine.variant import Variant
from game.engine.vocabulary import (
    BEGIN_EMPTY,
    BETWEEN_PARTS,
    FROM_RESERVE,
    RULE_PARTS,
    SUIT_RUNS,
)
from game.portable import TYPE_CHECKING, const
from game.rules.carrying import Carrying
from game.rules.suit_runs import appeal_of_run, obstacle_to_run_or_row

if TYPE_CHECKING:
    from game.engine.position import Position

_FINGERPRINTS = const((1 << 30) - 1)  # so that one is a small integer


class SheetGame(Carrying):
    family = "sheet"  # the family that a sheet names only says where it is listed

    def __init__(self, name: str, sheet: bytes) -> None:
        self.name, self.sheet = name, sheet
        super().__init__()
        rules = BETWEEN_PARTS.join(sheet.split(BETWEEN_PARTS)[:RULE_PARTS])
        self.fingerprint = crc32(rules) % _FINGERPRINTS + 1
        self.ranks_moves = self.runs_leave and self.moving == SUIT_RUNS
        if self.deals_rows or self.homes_begin != BEGIN_EMPTY or self.filling == FROM_RESERVE:
            self.table_kind = ReserveTable

    def appeal(self, table: "Position", move: int) -> int:
        if self.ranks_moves:
            return appeal_of_run(self, table, move)
        return Variant.appeal(self, table, move)  # `super()` would allocate

    def obstacle(self, table: "Position", pile: int) -> bytes:
        return obstacle_to_run_or_row(self, table, pile) or Carrying.obstacle(self, table, pile)
