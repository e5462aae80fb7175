"""Making each screen from what it uses. Whatever is not resident is imported here, when wanted.

Where a screen needs much memory, its route returns a function that builds it. The navigator calls
that once it has unloaded the code that was needed only to prepare.
"""

from game.boards.keys import SELECT, START
from game.boards.power import Power
from game.boards.sound.tunes import Sound
from game.engine.session import Session
from game.portable import TYPE_CHECKING
from game.progress.options import BRIGHTNESS, MOTION, SHOW_TIMER, SWAP_A_B, VOLUME, Options
from game.signs import BUTTON_DIGITS
from game.ui import requests

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from game.boards.hardware import Hardware
    from game.coach.coach import Coach
    from game.engine.variant import Variant
    from game.progress.dealer import Dealer
    from game.progress.progress import Progress
    from game.save.store import Store
    from game.ui.gfx.art import Art
    from game.ui.requests import Open, Screen
    from game.ui.table.mover import Mover
    from game.ui.table.rewind import Rewind
    from game.ui.table.scene import Scene

    Prepared = tuple[Variant, Callable[[Scene], Screen]]  # the rules to lay out, and what follows


class Routes:
    def __init__(
        self,
        hardware: "Hardware",
        store: "Store",
        progress: "Progress",
        art: "Art",
        workspace: "list[list[int]]",
    ) -> None:
        self.hardware, self.store = hardware, store
        self.progress, self.art = progress, art
        self.workspace = workspace
        self.sound, self.power = Sound(hardware.voice), Power(hardware)
        self.names: "list[bytes]" = []  # A, B, Start and Select, as this board prints them
        self.apply_options()

    def apply_options(self) -> None:
        options = self.progress.options
        self.art.recolour(options)
        self.sound.volume = options[VOLUME]
        self.power.set_brightness(options[BRIGHTNESS])
        names = [
            bytes((BUTTON_DIGITS + int(name),)) if name.isdigit() else name.encode()
            for name in self.hardware.description.printed
        ]
        self.names[:] = [names[1], names[0]] + names[2:] if options[SWAP_A_B] else names

    def dealer(self) -> "Dealer":
        from game.progress.dealer import Dealer

        return Dealer(self.progress, self.hardware)

    def find_coach(self) -> "Callable[[], type[Coach]]":
        """The function that imports the game's coach. It outlives the catalogue, to leave room."""
        from game.catalogue import family_of

        return family_of(self.progress.deal.session.table.variant.name).coach

    def coach_from(
        self, import_coach: "Callable[[], type[Coach]]"
    ) -> "tuple[Callable[..., Coach], tuple[object, ...]]":
        """The coach's class, and what to make it from."""
        from game.coach.choosing import fit_for

        deal = self.progress.deal
        if deal.line:
            from game.coach.guide import Guide

            following = deal.session, deal.line, deal.line_start
            if not Guide(*following).retired:
                return Guide, following
            deal.line = b""
        table, scoring = deal.session.table, deal.scoring(self.progress.options)
        return fit_for(table.variant, import_coach()), (table, scoring, self.workspace)

    def load_pause(self) -> None:
        """Load its code ahead of time, so that Start costs only a refresh."""
        from game.ui.menus.pause import Pause  # noqa: F401

    def make_save_file(self) -> None:
        from game.save.prepare import make_file
        from game.ui.gfx.making import show_making

        make_file(self.store, lambda percent: show_making(self.art, percent))

    def scene(self, variant: "Variant") -> "Scene":
        """Make this before the rest of a table, while there are gaps for its bitmaps."""
        from game.ui.table.layout import lay_out

        return lay_out(self.art, variant)

    def mover(self, scene: "Scene", session: Session, options: Options, scoring: int) -> "Mover":
        from game.ui.table.mover import Mover

        progress = self.progress if session is self.progress.deal.session else None
        return Mover(scene, session, options, scoring, self.sound, progress)

    def rewind(self) -> "Rewind":
        from game.ui.table.rewind import Rewind

        return Rewind(self.hardware.buttons, SELECT if self.names[3] else START)

    def play_screen(self) -> "Prepared":
        from game.ui.table.play import PlayScreen
        from game.ui.table.prompts import greeting, prompts_for

        progress, session = self.progress, self.progress.deal.session
        prompts, message = prompts_for(session.table.variant, self.names), greeting(progress)

        def build(scene: "Scene") -> "Screen":
            scoring = progress.deal.scoring(progress.options)
            mover, rewind = self.mover(scene, session, progress.options, scoring), self.rewind()
            return PlayScreen(mover, progress, rewind, self.store, self.power, prompts, message)

        return session.table.variant, build

    def pause(self, request: "Open") -> "Screen":
        from game.ui.menus.menu import Confirm
        from game.ui.menus.page import Page
        from game.ui.menus.pause import Pause

        page = Page(self.art, self.sound, self.names)
        if request.screen == requests.CONFIRM:
            return Confirm(page, *request.detail)
        return Pause(page, self.progress, self.store.mode)

    def check(self) -> "Callable[[], Screen]":
        from game.ui.check import Check

        return lambda: Check(self.art, self.sound, self.store, self.progress.options)

    def celebration(self) -> "Screen":
        from game.boards.lights import Lights
        from game.ui.menus.celebration import Celebration

        variant = self.progress.deal.session.table.variant
        return Celebration(self.art, self.sound, Lights(self.hardware), variant, self.names)

    def lesson(self, name: str) -> "Prepared":
        from game.catalogue import family_of, variant_named
        from game.ui.table.lesson import LESSON_HISTORY, Lesson
        from game.ui.words import read_words

        options = Options()
        options[SHOW_TIMER], options[MOTION] = 0, self.progress.options[MOTION]
        lines = read_words(self.hardware, variant_named(name), self.names, {b"lesson": True})
        usual = variant_named(family_of(name).games[0][0])
        session = Session(usual, 0, LESSON_HISTORY)
        return usual, lambda scene: Lesson(
            self.mover(scene, session, options, 0), self.progress, self.rewind(), lines, name
        )

    def watch(self, line: "Sequence[int] | None") -> "Prepared":
        from game.ui.table.watch import FROM_THE_DEAL, Watch

        progress, deal = self.progress, self.progress.deal
        progress.take_help()
        own, length = deal.session, len(line) if line else deal.par
        if line:
            session, moves = Session(own.table.variant, 0, length + 1), iter(line)
            session.table.copy_from(own.table)
            session.points = own.points
        else:
            # A proof is for no house rules.
            session = Session(type(own.table.variant)(), own.deal, length + 1)
            moves = self.dealer().proof(session.table)
        options = Options(progress.options.values)
        options[SHOW_TIMER] = 0
        kept = own.moves if line else FROM_THE_DEAL

        def build(scene: "Scene") -> "Screen":
            mover = self.mover(scene, session, options, deal.scoring(options))
            return Watch(
                mover, progress, self.rewind(), self.power, self.names, moves, length, kept
            )

        return session.table.variant, build

    def searching(self) -> "Callable[[], Screen]":
        from game.catalogue import coach_of, search_of
        from game.coach.coach import Coach
        from game.second_chance.rounds import SecondChance
        from game.ui.menus.page import Page
        from game.ui.menus.second_chance_progress import SecondChanceProgress

        session = self.progress.deal.session
        variant = session.table.variant
        # The code that stays is loaded first, so that the dealer's leaves large gaps when it goes.
        search_class = search_of(variant)
        coach_class = Coach if search_class.written_for else coach_of(variant)  # only to follow it
        table = Session(type(variant)(), session.deal, 0).table
        proof = self.dealer().proof(table)

        def build() -> "Screen":
            second_chance = SecondChance(session, coach_class, self.workspace, search_class)
            page = Page(self.art, self.sound, self.names)
            return SecondChanceProgress(
                page, self.progress, self.power, second_chance, table, proof
            )

        return build

    def menu(self, request: "Open") -> "Screen":
        from game.ui.menus.widgets import WidgetPage

        screen, detail = request.screen, request.detail
        page, progress = WidgetPage(self.art, self.sound, self.names), self.progress
        if screen in (requests.SUMMARY, requests.STUCK):
            from game.ui.menus.endings import Stuck, Summary

            ending = Stuck if screen == requests.STUCK else Summary
            request.detail = None  # coming back to it is not sudden
            return ending(page, progress, detail == requests.SUDDEN)
        if screen == requests.SECOND_CHANCE:
            from game.ui.menus.second_chance_result import SecondChanceResult

            return SecondChanceResult(page, progress.deal, *detail)
        if screen == requests.TITLE:
            from game.catalogue import FAMILIES
            from game.ui.menus.title import Title

            families = [family.games for family in FAMILIES]
            return Title(page, progress, families, detail or progress.deal.name)
        if screen == requests.STATISTICS_MENU:
            from game.catalogue import games, rules_of
            from game.progress.unpacking import deal_of
            from game.ui.menus.statistics import StatisticsMenu

            name = detail or progress.deal.name
            return StatisticsMenu(page, progress, games(), rules_of(name), deal_of(progress, name))
        if screen == requests.NUMBER:
            from game.ui.menus.deals import NumberEntry

            request.detail = detail or []
            return NumberEntry(page, progress, request.detail)
        if screen == requests.LOST_DEALS:
            from game.ui.menus.deals import LostDeals

            return LostDeals(page, progress)
        if screen == requests.OPTIONS_MENU:
            from game.ui.menus.options import OptionsMenu

            return OptionsMenu(page, progress)
        if screen == requests.HELP:
            from game.ui.menus.help import Help

            return Help(page, progress, self.hardware)
        from game.ui.menus.notice import Notice

        return Notice(page, detail)
