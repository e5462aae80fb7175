"""Putting games aside, taking them up, and making room for them.

Nothing is written over until a newer head page no longer names it. So a power cut at any moment
leaves the save as it was before a change, or as it is after.
"""

from game.portable import TYPE_CHECKING, const
from game.progress.dealer import Dealer
from game.progress.fields import FIELD_HEAD_SIZE, size_of
from game.progress.outcomes import FINE, GAME_DAMAGED, NO_ROOM, UNSAVED
from game.progress.progress import Progress
from game.progress.room import Room
from game.save.directory import Directory, key_of
from game.save.pages import Pages
from game.save.ring import ROOM_IN_A_PAGE
from game.save.sizes import ROTATING

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.progress.fields import Bytes
    from game.save.store import Store

MOST_ROOMS = const(64)  # beside the game in hand
WORKING_SLOTS = const(2)  # one for games to be moved to, and one for the head that then names it


class Rooms(Directory):
    def __init__(self, store: "Store", progress: Progress) -> None:
        super().__init__(store, progress)
        self.dealer = Dealer(progress, store.hardware)

    def look_at(self, name: str) -> Progress:
        """The player's own progress for the game in hand, and a copy for any other."""
        if name == self.progress.room.name:
            return self.progress
        other = Progress(0)
        Dealer(other, self.store.hardware).take_up(self.read(name, True))
        return other

    def is_full(self) -> bool:
        return len(self.slots) >= MOST_ROOMS

    def turn_to(self, name: str) -> int:
        """Put the game in hand aside, and take up the named one. Returns how that went."""
        progress, store = self.progress, self.store
        if name == progress.room.name:
            return FINE
        if progress.deal.name and progress.deal.session.table.is_won():
            self.dealer.put_down()
        if self._free_after(name) < ROTATING[store.chip]:
            self._share_a_page()
        while store.save(progress, True) and self._free_after(name) < WORKING_SLOTS:
            if not self._share_a_page():
                return NO_ROOM
        if store.problem or progress.journal.changed:
            return store.problem or UNSAVED
        key = key_of(name)
        if self.is_full() and key not in self.slots and progress.room.name:
            return NO_ROOM
        with Pages(store.hardware) as pages:
            room = self._find(pages, name, True)
        lost = key in self.slots and not room
        self.slots.pop(key, None)
        if progress.room.name:
            self.slots[key_of(progress.room.name)] = store.head
        self.record()
        outcome = self.dealer.take_up(room or Room(name))
        return GAME_DAMAGED if lost else outcome

    def amend(self, name: str, change: "Callable[[Dealer], None]") -> None:
        """Have a dealer change a game, whether or not it is in hand."""
        progress = self.look_at(name)
        change(Dealer(progress, self.store.hardware))
        if progress is not self.progress:
            self.rewrite(progress.packed_room())

    def rewrite(self, room: Room) -> None:
        """If its game is put aside. Those that share its page move with it."""
        if key_of(room.name) in self.slots:
            with Pages(self.store.hardware) as pages:
                rooms = self._living(pages, self.slots[key_of(room.name)], True)
            self.move_in([other for other in rooms if other.name != room.name] + [room])
            self.store.save(self.progress)

    def give_up(self, name: str) -> None:
        """Its deal; or all of it, if there are too many games."""
        if self.is_full():
            self.slots.pop(key_of(name), None)
            self.record()
        else:
            self.amend(name, Dealer.put_down)

    def move_in(self, rooms: "list[Room]") -> bool:
        """Write these to as few new pages as will hold them. The next head page will name those."""
        store, waiting = self.store, list(rooms)
        if store.problem > UNSAVED or not store.drive.take():
            return False
        while waiting:
            parts: "list[Bytes]" = []
            names: "list[str]" = []
            for room in list(waiting):
                packed = room.pack()
                if not names or size_of(parts + packed) <= ROOM_IN_A_PAGE:
                    parts += packed
                    names.append(room.name)
                    waiting.remove(room)
            try:
                slot = store.ring.write(parts)
            except OSError:
                store.drive.close()
                store.problem, self.progress.journal.changed = UNSAVED, True
                return False
            for name in names:
                self.slots[key_of(name)] = slot
            self.record()
        return True

    def leave_in(self, name: str, slot: int) -> None:
        """That page, which is written already, becomes the game's room."""
        self.slots[key_of(name)] = slot
        self.record()

    def _free_after(self, name: str) -> int:
        """How many slots there would be for saves, with that game in hand."""
        key = key_of(name)
        others = len({self.slots[other] for other in self.slots if other != key})
        return self.store.ring.slots - others - bool(self.progress.room.name) - 1

    def _share_a_page(self) -> bool:
        """Free a slot by moving the games of the two emptiest pages into one, if they fit."""
        with Pages(self.store.hardware) as pages:
            sizes = sorted([(self._size(pages, slot), slot) for slot in set(self.slots.values())])
            if len(sizes) < 2 or sizes[0][0] + sizes[1][0] > ROOM_IN_A_PAGE:
                return False
            rooms = self._living(pages, sizes[0][1], True) + self._living(pages, sizes[1][1], True)
        return self.move_in(rooms)

    def _size(self, pages: Pages, slot: int) -> int:
        """Of the rooms that are still in use. A damaged page is left alone, by seeming too full."""
        try:
            games = pages.games_in(pages.page(slot))
        except (ValueError, IndexError):
            games = []
        sizes = [
            FIELD_HEAD_SIZE + end - start
            for name, start, end in games
            if self.slots.get(key_of(name)) == slot
        ]
        return sum(sizes) or ROOM_IN_A_PAGE + 1
