"""Making each screen from what it uses. Screens are imported here, when they are wanted."""

from game.portable import TYPE_CHECKING
from game.progress.options import SWAP_A_B
from game.ui import outcomes
from game.ui.gfx.atlas import BUTTON_DIGITS

if TYPE_CHECKING:
    from game.boards.hardware import Hardware
    from game.boards.power import Power
    from game.boards.sound.tunes import Sound
    from game.progress.progress import Progress
    from game.save.store import Store
    from game.ui.gfx.art import Art
    from game.ui.menus.menu import Menu
    from game.ui.menus.page import Page
    from game.ui.outcomes import Screen


def names_for(hardware: "Hardware", options: bytearray) -> "tuple[str, str, str, str]":
    """A, B, Start and Select as this board prints them."""
    printed = hardware.description.printed
    a, b, start, select = [chr(BUTTON_DIGITS + int(n)) if n.isdigit() else n for n in printed]
    return (b, a, start, select) if options[SWAP_A_B] else (a, b, start, select)


def screen_for(
    outcome: int,
    hardware: "Hardware",
    store: "Store",
    progress: "Progress",
    art: "Art",
    sound: "Sound",
    power: "Power",
) -> "Screen":
    names = names_for(hardware, progress.options)
    if outcome == outcomes.CELEBRATION:
        from game.boards.lights import Lights
        from game.ui.menus.celebration import Celebration

        return Celebration(art, sound, Lights(hardware), progress.session.table.variant, names)
    if outcome >= outcomes.LESSON:
        from game.ui.table.lesson import Lesson

        return Lesson(art, progress, sound, hardware, names, outcome - outcomes.LESSON)
    if outcome == outcomes.WATCH:
        from game.progress.games import open_book
        from game.ui.table.watch import Watch

        book = open_book(hardware, progress.name)
        return Watch(art, progress, sound, hardware.buttons, book, power, names)
    from game.ui.table.play import PlayScreen

    screen = PlayScreen(art, progress, sound, hardware.buttons, store, power, names)
    if outcome == outcomes.DEALT:
        screen.view.deal()
    return screen


def page_for(hardware: "Hardware", progress: "Progress", art: "Art", sound: "Sound") -> "Page":
    from game.ui.menus.page import Page

    return Page(art, sound, names_for(hardware, progress.options))


def menu_for(
    outcome: int, hardware: "Hardware", store: "Store", progress: "Progress", page: "Page"
) -> "Menu":
    if outcome == outcomes.PAUSE:
        from game.ui.menus.pause import Pause

        return Pause(page, progress, hardware, store.mode)
    if outcome == outcomes.STUCK:
        from game.ui.menus.endings import Stuck

        return Stuck(page, progress, hardware)
    if outcome == outcomes.SUMMARY:
        from game.ui.menus.endings import Summary

        return Summary(page, progress, hardware)
    if outcome == outcomes.TITLE:
        from game.ui.menus.title import Title

        return Title(page, progress, hardware)
    if outcome == outcomes.NUMBER:
        from game.ui.menus.deals import NumberEntry

        return NumberEntry(page, progress, hardware)
    if outcome == outcomes.LOST_DEALS:
        from game.ui.menus.deals import LostDeals

        return LostDeals(page, progress, hardware)
    if outcome == outcomes.OPTIONS:
        from game.ui.menus.options import Options

        return Options(page, progress)
    if outcome == outcomes.STATISTICS:
        from game.ui.menus.statistics import Statistics

        return Statistics(page, progress)
    if outcome == outcomes.HELP:
        from game.ui.menus.help import Help

        return Help(page, progress, hardware)
    from game.ui.menus.notice import Notice

    return Notice(page, progress, store, outcome - outcomes.NOTICE)
