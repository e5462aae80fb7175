"""Reading an older save into today's rooms.

In version 2 one page, in the file or in nvm, holds everything. Each of its fields is a tag (1
byte), the size of the whole field (2), the length of a game's name (1), that name, and a body. The
tags and bodies are today's, and the options bear the name of the game in hand. When that page was
full, games lost their oldest steps.
"""

import struct

from game.catalogue import title_of
from game.engine.moves import (
    AUTOMATIC,
    DRAW,
    EVENTS_SHIFT,
    FLIPPED,
    SOURCE_MASK,
    STEP_BYTES,
    make_move,
)
from game.engine.piles import SPOT
from game.engine.session import Session
from game.portable import TYPE_CHECKING, const
from game.progress.dealer import unpack_deal
from game.progress.fields import (
    HELPED_DEALS,
    LOST,
    OPTIONS,
    POSITION,
    STATISTICS,
    STEPS,
    pack_numbers,
    unpack_numbers,
)
from game.progress.options import GRADE, LADDER, MEDALS_WON, MOST_COUNTED, RANDOM, read_options
from game.progress.packing import HINTED_AT, MOVES_AT, POSITION_NUMBERS, REDOABLE_AT
from game.progress.room import Room
from game.progress.statistics import BRONZE, GOLD
from game.save.pages import Pages
from game.save.ring import PADDING
from game.save.version_1 import (
    OLD_AUTOMATIC,
    OLD_COUNT_SHIFT,
    OLD_FLIPPED,
    OLD_TARGET_SHIFT,
    read_version_1,
    upgrade_action,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.engine.table import Table
    from game.progress.fields import Bytes

OLD_ENTRY_MARK = const(0xA7)
_FIELD_HEAD = "<BHB"
_FIELD_HEAD_SIZE = const(4)
_WINNABLE_ONLY = const(5)  # its place in the options
_OLD_STEP_BYTES = const(2)
_ROW_GAMES = ("spider-1", "spider-2", "spider-4")
_OLD_TARGET_MASK = const(15)
_OLD_COUNT_MASK = const(31)
_FINISHED = const(1 << 13)  # in those games, this bit of the count says that a run was finished


class PagesInNvm(Pages):
    """The page that starts at that place in nvm, as if it were in a file's first slot."""

    def __init__(self, nvm: bytes, start: int) -> None:
        self.nvm, self.shift = nvm, start - PADDING
        self.length = len(nvm) - self.shift

    def read(self, start: int, end: int) -> bytes:
        return bytes(self.nvm[start + self.shift : end + self.shift])


class OldSave:
    def __init__(self, body: bytes, version: int) -> None:
        """Raises ValueError or IndexError if it makes no sense. `upgrade_deal` must follow."""
        self.version = version
        self.rooms: "dict[str, Room]" = {}
        self.options: "Bytes" = b""
        on_table = []
        for tag, name, data in read_version_1(body) if version == 1 else _fields(body):
            if max(name or b" ") > 0x7F:
                raise ValueError("that is not a name")
            if tag == OPTIONS:
                self.options = data
                on_table.append(name.decode())
            elif name:
                room = self.rooms.setdefault(name.decode(), Room(name.decode()))
                room.fields[tag] = data
                if tag in (STATISTICS, LOST, HELPED_DEALS):
                    room.numbers(tag)  # now, so that nonsense cannot stop play later
        self.in_hand = on_table[0] if on_table[0] in self.rooms else ""
        self.options = _todays_options(self.options, self.rooms)

    def action(self, word: int, table: "Table") -> int:
        """Today's action, for a word of a journal entry."""
        old = upgrade_action(word, table) if self.version == 1 else word
        return _todays_step(old, table.variant.name)


def _todays_options(old: "Bytes", rooms: "dict[str, Room]") -> bytearray:
    """The ladder was off unless it was chosen, and random deals had an option of their own."""
    options = read_options(old)
    if len(old) <= GRADE or old[GRADE] > LADDER:
        options[GRADE] = 0
    if not (options[GRADE] or len(old) <= _WINNABLE_ONLY or old[_WINNABLE_ONLY]):
        options[GRADE] = RANDOM
    medals = [sum(room.numbers(STATISTICS)[BRONZE : GOLD + 1]) for room in rooms.values()]
    options[MEDALS_WON] = max(0, min(sum(medals), MOST_COUNTED))
    return options


def _fields(body: bytes) -> "Iterator[tuple[int, bytes, Bytes]]":
    at = 0
    while at < len(body):
        start = at + _FIELD_HEAD_SIZE + body[at + _FIELD_HEAD_SIZE - 1]
        tag, size, length = struct.unpack_from(_FIELD_HEAD, body, at)
        at += size
        if not start <= at <= len(body):
            raise ValueError("that is not a field")
        yield tag, body[start - length : start], body[start:at]


def upgrade_deal(room: Room) -> None:
    """If it makes no sense, the player is told when they take that game up."""
    old = room.fields.pop(STEPS, b"")
    try:
        if POSITION in room.fields and _upgrade_steps(room, old):
            _recover_steps(room, unpack_deal(room, Session(None, 0, 0)).session)
    except (ValueError, IndexError):
        room.fields[POSITION] = b""


def _upgrade_steps(room: Room, old: "Bytes") -> bool:
    """Returns whether some were dropped, in a game that this version knows."""
    position = room.fields[POSITION]
    numbers, end = unpack_numbers(position, POSITION_NUMBERS)
    if len(old) < numbers[REDOABLE_AT] * _OLD_STEP_BYTES:  # the next to be redone were dropped
        old, numbers[REDOABLE_AT] = b"", 0
    numbers[HINTED_AT] = _todays_step(numbers[HINTED_AT], room.name)
    room.fields[POSITION] = pack_numbers(numbers) + position[end:]
    steps = bytearray()
    for at in range(0, len(old) - 1, _OLD_STEP_BYTES):
        steps += _todays_step(old[at] | old[at + 1] << 8, room.name).to_bytes(STEP_BYTES, "little")
    room.steps = [steps]
    made = numbers[MOVES_AT] + numbers[REDOABLE_AT]
    return len(old) < made * _OLD_STEP_BYTES and bool(title_of(room.name))


def _todays_step(old: int, game: str) -> int:
    """It may be a move or an action. Undo and redo stay as they are."""
    runs = 0
    if game in _ROW_GAMES and old & _FINISHED:
        runs, old = 1, old ^ _FINISHED
    source, target = old & SOURCE_MASK, old >> OLD_TARGET_SHIFT & _OLD_TARGET_MASK
    count = old >> OLD_COUNT_SHIFT & _OLD_COUNT_MASK
    if source == DRAW and count:  # in place of a target, a row had the runs that it finished
        runs, target = target, 0
    flags = (FLIPPED if old & OLD_FLIPPED else 0) | (AUTOMATIC if old & OLD_AUTOMATIC else 0)
    return flags | runs << EVENTS_SHIFT | make_move(source, target, count)


def _recover_steps(room: Room, saved: Session) -> None:
    """A chain is counted from the steps. Any that were dropped can be read from the waste."""
    dropped, variant = saved.moves - saved.undoable, saved.table.variant
    if variant.chains:
        session = Session(variant, saved.deal, dropped)
        for card in saved.table.cards_in(variant.waste)[1 : 1 + dropped]:
            places = [pile for pile, kind in enumerate(variant.kinds) if kind <= SPOT]
            piles = [pile for pile in places if session.table.top(pile) == card]
            session.play(make_move(piles[0], variant.waste) if piles else DRAW)
        if session.moves == dropped:
            room.steps.insert(0, session.steps)
