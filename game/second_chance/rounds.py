"""The second chance: the latest position of a game from which a win can be proved.

A position is known by the number of moves that lead to it. A round of searches steps back from the
last position, further after each failure, until one wins. It then halves the distance between that
win and the failure after it. Each later round does the same with more patience.
"""

from array import array

from game.engine.moves import AUTOMATIC
from game.engine.table import new_table
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from game.coach.workspace import Workspace
    from game.engine.session import Session
    from game.second_chance.search import WinSearch

# Work is counted in slices of a few milliseconds, not timed, so that machines agree.
_SLICES_AT_ONCE = const(8)
_MOVES_A_SLICE = const(8)
_LONGER_WITHOUT_WIN = const(4)  # times the search's `enough`
_LONGER_WHEN_ASKED = const(2)
_LONGEST_STRIDE = const(32)  # a win from far back costs most to find, and keeps least
MOST_ROUNDS = const(12)
_LONGEST_PROOF = const(750)  # at two bytes a move, the most that a well-used heap has room for

# What the next slice does.
_WALK = const(0)
_SEARCH = const(1)
_CHECK = const(2)
_DONE = const(3)


class SecondChance:
    """`kept` is how many of the session's moves the best win so far keeps, or -1 without a win.

    `line` is the rest of that win. Undoing always stops at `kept`, never on both sides of it.
    """

    def __init__(
        self,
        session: "Session",
        workspace: "Workspace",
        search_class: "type[WinSearch]",
    ) -> None:
        """The session is only read, and must stay as it is. The workspace is taken over."""
        self.session = session
        self.kept = -1
        self.line: "Sequence[int]" = b""
        self.percent = 0
        self.table = new_table(session.table.variant)
        self.table.copy_from(session.table)
        self.at = self.goal = session.moves  # the table's position, and the next to be searched
        self.first = session.moves - session.undoable
        self.lost = self.hopeless = self.failed = session.moves + 1  # the earliest of each kind
        # For each position from `first`, the next round in which it is worth a search.
        self.tried = bytearray(session.undoable + 1)
        self.search = search_class(self.table.variant, workspace)
        self.enough = self.search.enough
        self.round = self.slices = self.checked = 0
        self.stride = 1
        self.found = 0  # the slice in which a search first won, if one has
        self.stage = _WALK

    def know_lost(self) -> None:
        """Take it as proved that the session's own position is lost."""
        self.lost = self.hopeless = self.failed = self.session.moves
        self._choose()

    def resume(self, first_round: int, kept: int, line: "Sequence[int]") -> None:
        """Look for longer than an earlier search, which ended before this round with this win."""
        self.round, self.kept, self.line = first_round, kept, line
        self.enough *= _LONGER_WHEN_ASKED
        self.found = kept >= 0
        self._choose()

    def work(self) -> bool:
        """Work for a few hundredths of a second, and return whether there is more to do."""
        for _ in range(0 if self.stage == _DONE else _SLICES_AT_ONCE):
            self.slices += 1
            try:
                if self.stage == _WALK:
                    self._walk()
                elif self.stage == _CHECK:
                    self._check()
                elif self.stage == _SEARCH and not self.search.think():
                    self._searched()
            except MemoryError:
                self.search.give_up()
                self._fail()
        most = self.enough * _LONGER_WITHOUT_WIN
        if self.found:  # even a win that came late is worth some time to improve on
            most = min(most, max(self.enough, self.found + self.enough // 2))
        if self.slices >= most and self.stage != _CHECK:
            self.stage = _DONE
        self.percent = 100 if self.stage == _DONE else min(100 * self.slices // most, 99)
        return self.stage != _DONE

    def later_lost(self) -> bool:
        """Whether the position one move after the win's is proved lost."""
        return 0 <= self.kept == self.lost - 1 < self.session.moves

    def next_round(self) -> int:
        """Where a longer look would begin; or 0 if it could keep no more."""
        for at in range(max(self.kept + 1, self.first), self.hopeless):
            if self._is_open(at, MOST_ROUNDS):
                return (self.round + 1) % MOST_ROUNDS if self.round < MOST_ROUNDS else 0
        return 0

    def stop(self) -> None:
        """End the search, and give up its memory."""
        self.stage, self.search = _DONE, None  # type: ignore[assignment]

    def fall_back(self, moves: "Iterable[int]") -> None:
        """Offer a win from the fresh deal, at any time. It is kept if it is sound and the best."""
        if self.first:  # the moves that could be compared with it are forgotten
            return
        table = new_table(self.table.variant)
        table.deal(self.session.deal)
        line = array("H")
        for move in moves:
            if len(line) == _LONGEST_PROOF or not table.is_legal(move):
                return
            table.play(move)
            line.append(move)
        if table.is_won():
            self._keep(0, line)

    def _walk(self) -> None:
        """Take the table towards the goal, and start the search once it is there."""
        table, session = self.table, self.session
        for _ in range(_MOVES_A_SLICE):
            if self.at > self.goal:
                self.at -= 1
                table.revert(session.step_at(self.at))
            elif self.at < self.goal:
                table.play(table.move_of(session.step_at(self.at)))
                self.at += 1
            else:
                self.tried[self.at - self.first] = self.round + 1
                self.search.start(table, self.round)
                self.stage = _SEARCH
                return

    def _searched(self) -> None:
        search = self.search
        if search.dead_end:
            self.lost = self.goal
        if search.exhausted:
            self.hopeless = self.goal
        search.table.copy_from(self.table)
        self.checked, self.stage = 0, _CHECK

    def _check(self) -> None:
        """Play the search's line by the rules. Nothing else makes it a win."""
        table, line = self.search.table, self.search.line
        for _ in range(_MOVES_A_SLICE):
            if self.checked == len(line) and table.is_won():
                self.found = self.found or self.slices
                self._keep(self.goal, line)
                self._choose()
                return
            if self.checked == len(line) or not table.is_legal(line[self.checked]):
                self._fail()
                return
            table.play(line[self.checked])
            self.checked += 1

    def _fail(self) -> None:
        self.failed = self.goal
        self._choose()

    def _keep(self, start: int, line: "array[int]") -> None:
        """Take a win from here, if it leaves the player later than the best."""
        session, kept = self.session, self.kept
        for at in range(start, session.moves + 1):
            step = session.step_at(at) if at < session.moves else 0
            if at == self.first or not step & AUTOMATIC:
                kept = max(kept, at)
            if not step or at - start == len(line) or line[at - start] != self.table.move_of(step):
                break
        if kept > self.kept:
            self.line = line[kept - start :]
            self.kept = kept

    def _choose(self) -> None:
        """Pick the next position to search, or stop."""
        self.stage = _WALK
        while self.round < MOST_ROUNDS:
            low = max(self.kept + 1, self.first)
            self.goal = max(self.failed - self.stride, low)
            if self.found:
                self.goal = max(self.goal, (low + self.failed) // 2)
            self.stride = min(2 * self.stride, _LONGEST_STRIDE)
            for at in range(min(self.goal, self.failed - 1), low - 1, -1):
                if self._is_open(at, self.round):
                    self.goal = at
                    return
            self.round += 1
            self.failed = self.hopeless
            self.stride = 1
        self.stage = _DONE

    def _is_open(self, at: int, in_round: int) -> bool:
        """Whether undoing stops at a position, and this round has yet to search it."""
        session = self.session
        automatic = self.first < at < session.moves and session.step_at(at) & AUTOMATIC
        return self.tried[at - self.first] <= in_round and not automatic
