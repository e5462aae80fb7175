"""Asking which deal to give up, when the save has no room to put another game aside."""

from game.portable import TYPE_CHECKING
from game.progress.fields import POSITION
from game.ui.menus.menu import Menu
from game.ui.menus.widgets import WidgetPage
from game.ui.requests import GiveUp, ask

if TYPE_CHECKING:
    from game.ui.context import Context
    from game.ui.menus.menu import Item
    from game.ui.requests import Request


class Full(Menu):
    prompts = b"%s give it up  %s keep them all"

    def __init__(self, context: "Context", wanted: "Request") -> None:
        from game.catalogue import title_of
        from game.save.rooms import Rooms

        rooms = Rooms(context.store, context.progress)
        heading, self.note = b"Give up which deal?", b"the save has no room for more"
        cost = b"Its deal will be lost.|Its statistics stay."
        if rooms.is_full():
            heading, self.note = b"Give up which game?", b"the save holds no more games"
            cost = b"Its deal and its|statistics will be lost."
        items: "list[Item]" = []
        for room in sorted(rooms.put_aside(), key=lambda room: room.name):
            title = title_of(room.name)
            if rooms.is_full() or (title and POSITION in room.fields):
                title = title or room.name.encode()
                items.append((title, ask(title, cost, GiveUp(room.name, wanted))))
        super().__init__(WidgetPage(context), heading, [], items)
