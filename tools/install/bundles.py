"""What sits in a board's memory together. The installer joins each row's modules into one file.

The firmware collects garbage after every import, and keeps every module's name for ever, so a few
large files start faster than many small ones. A row is installed as `game/<name>.mpy`, and is
unloaded as a whole when its lifetime ends; `game/memory.py` describes the lifetimes.

Modules are named from within `game`. One that holds only constants and types needs no row. Where
a row's name has a `*`, each module that its pattern matches, and that no other row names, becomes
a bundle of its own. A row may also take in methods that play seldom calls, which `lodgers.py`
moves out of their classes.
"""

from typing import NamedTuple

from game.memory import ERRAND, MENU_KIT, PAUSE_KIT, RESIDENT, RULES, SCREEN, TABLE_KIT


class Row(NamedTuple):
    name: str
    lifetime: int
    modules: str  # with spaces between them
    lodgers: str = ""  # `Class.method`, `*.method` for every class's, or `Class()`


BUNDLES = (
    # What every screen needs. It is three bundles because one large one slows every collection.
    Row(
        "core",
        RESIDENT,
        """memory signs engine.cards engine.moves engine.variant engine.tableau engine.table
        engine.session boards.board boards.hardware boards.power
        boards.setup.description boards.input.buttons boards.input.latch boards.input.stick
        boards.storage.drive boards.sound.tunes boards.sound.voice boards.sound.dac boards.sound.i2s
        boards.sound.pio boards.sound.pwm""",
    ),
    Row(
        "main",
        RESIDENT,
        """main progress.fields progress.shelf progress.options progress.journal progress.deal
        progress.statistics progress.progress save.store save.ring save.record""",
    ),
    Row(
        "shell", RESIDENT, "app navigator routes ui.requests ui.gfx.art ui.gfx.grids ui.table.scene"
    ),
    Row("pause", PAUSE_KIT, "ui.menus.page ui.menus.menu ui.menus.pause"),
    Row("journal", RESIDENT, "", "Store.extend_journal Drive.erase"),  # only an RP2 calls these
    # Starting, dealing and building a table.
    Row(
        "boot",
        ERRAND,
        """boards.setup.models boards.setup.wiring startup boards.setup.power_on save.loader
        ui.gfx.finding coach.workspace""",
        """Board() Description() Hardware() Buttons() Latch() Stick() Drive() Voice() DacVoice()
        I2sVoice() PioVoice() PwmVoice() Power() Art() Shelf() Journal() Store() Ring() Sound()
        Routes() Navigator() App()""",
    ),
    Row("home_made", ERRAND, "boards.setup.settings boards.setup.panels"),
    Row("version_1", ERRAND, "save.version_1"),
    Row("prepare", ERRAND, "save.prepare ui.gfx.making", "Routes.make_save_file"),
    Row("catalogue", ERRAND, "catalogue"),
    Row("coaches", ERRAND, "", "*.coach *.search Routes.find_coach"),
    Row(
        "dealing",
        ERRAND,
        "progress.dealer progress.unpacking book.reader",
        """Routes.dealer Routes.apply_options Art.recolour Options()
        Progress.put Deal() Variant.accepts""",
    ),
    Row(
        "layout",
        ERRAND,
        "ui.table.spacing ui.table.layout ui.table.prompts",
        "Scene() Routes.scene",
    ),
    Row(
        "seldom",
        ERRAND,
        "engine.shuffle",
        "Tableau.deal Deal.restart Progress.undo_to_choice Shelf._shorten Shelf.amend",
    ),
    Row(
        "new_deal",
        ERRAND,
        "boards.storage.system",
        """Dealer.turn_to Dealer._leave Dealer._next_number Dealer.reset_statistics
        Statistics.count_leaving Options.house_rules""",
    ),
    Row("fault", ERRAND, "fault tracing ui.gfx.prose"),
    Row("leftovers", ERRAND, "leftovers"),  # alone, as any other module could be an old one
    # The table.
    Row(
        "table",
        TABLE_KIT,
        """ui.table.bar ui.table.cursor ui.table.piles ui.table.highlights ui.table.view
        ui.table.mover ui.table.rewind""",
        "Routes.mover Routes.rewind",
    ),
    Row("folding", TABLE_KIT, "ui.table.folding"),
    Row("table_extras", TABLE_KIT, "", "Piles.draw_lines Cursor._lead"),
    Row("play", SCREEN, "ui.table.adviser ui.table.play", "Routes.play_screen"),
    Row("auto_home", SCREEN, "", "Adviser._any_move_home Adviser._barred_suits"),
    Row("lesson", SCREEN, "ui.table.lesson", "Routes.lesson"),
    Row("words", SCREEN, "ui.words"),
    Row("watch", SCREEN, "ui.table.watch", "Routes.watch Progress.borrow"),
    Row("proof", SCREEN, "book.proof"),
    # The larger menus.
    Row(
        "menus",
        MENU_KIT,
        "ui.menus.widgets ui.menus.ornaments ui.menus.figures ui.menus.guard",
        "Routes.menu",
    ),
    Row("celebration", SCREEN, "ui.menus.celebration boards.lights", "Routes.celebration"),
    Row("check", SCREEN, "ui.check boards.setup.trying save.probe", "Routes.check"),
    Row("menu_*", SCREEN, "ui.menus.*"),
    # The games and their coaches.
    Row("rules_columns", RULES, "rules.seven_columns rules.klondike rules.junction"),
    Row("rules_golf", RULES, "rules.golf rules.tripeaks"),
    Row("rules_spider", RULES, "engine.rows rules.spider"),
    Row("rules_pyramid", RULES, "engine.pairs rules.pyramid"),
    Row("rules_*", RULES, "rules.*"),
    Row(
        "coaching",
        SCREEN,
        "coach.coach coach.choosing coach.naming coach.safe",
        "Routes.coach_from",
    ),
    Row("coach_planner", SCREEN, "coach.sketch coach.search coach.planner"),
    # Reasons are mostly words, which are wanted only when a hint is shown.
    Row("reasons", ERRAND, "coach.reasons"),
    Row("narration", ERRAND, "coach.narration"),
    Row("coach_*", SCREEN, "coach.*"),
    Row(
        "rescue",
        SCREEN,
        "second_chance.search second_chance.rounds ui.menus.second_chance_progress",
        "Routes.searching Progress.go_back",
    ),
    Row("chance_*", SCREEN, "second_chance.*"),
    Row("bench_engine", ERRAND, "bench.engine bench.baseline"),
    Row("bench_*", RESIDENT, "bench.*"),
)

NAMED_BY_CODE_PY = ("game.main", "game.leftovers")
LIBRARY_LIFETIME = MENU_KIT  # Adafruit's modules, which stay as they are in lib/

# What a bundle of each lifetime may import as it loads. Anything else could be unloaded from under
# it, and so has to be imported inside the function that uses it.
MAY_IMPORT = {
    RESIDENT: {RESIDENT},
    RULES: {RESIDENT, RULES},
    TABLE_KIT: {RESIDENT, TABLE_KIT},
    PAUSE_KIT: {RESIDENT, PAUSE_KIT},
    MENU_KIT: {RESIDENT, PAUSE_KIT, MENU_KIT},
    SCREEN: {RESIDENT, TABLE_KIT, PAUSE_KIT, MENU_KIT, SCREEN},
    ERRAND: {RESIDENT, RULES, TABLE_KIT, PAUSE_KIT, MENU_KIT, SCREEN, ERRAND},
}

# A board gets each of these modules only if it has that part.
PART_NEEDED = {
    "boards.input.latch": "rp2",
    "boards.input.stick": "stick",
    "boards.setup.panels": "panel",
    "boards.setup.settings": "settings",
    "boards.sound.dac": "dac",
    "boards.sound.i2s": "i2s",
    "boards.sound.pio": "pio",
    "boards.sound.pwm": "pwm",
}

# No board gets these, nor the `if sys.implementation.name == "cpython":` that imports them.
DESKTOP_ONLY = ("engine.limits",)
