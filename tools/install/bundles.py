"""What sits in a board's memory together. The installer joins each row's modules into one file.

The firmware collects garbage after every import, so a few large files start faster than many small
ones. A row is installed in `game/` under a short name, and is unloaded as a whole when its lifetime
ends; `game/unloading.py` describes the lifetimes.

Modules are named from within `game`. One that holds only constants and types needs no row. Where
a row's name has a `*`, each module that its pattern matches, and that no other row names, becomes
a bundle of its own.
"""

from typing import NamedTuple

from game.unloading import (
    COACH,
    ONE_STEP,
    PAGES,
    RESIDENT,
    RULES,
    SCREEN,
    STARTING,
    TABLES,
    TRANSIENT,
    WIDGET_PAGES,
)


class Row(NamedTuple):
    name: str
    lifetime: int
    modules: str  # with spaces between them


BUNDLES = (
    # What every screen needs. It is two bundles because one large one slows every collection.
    Row(
        "core",
        RESIDENT,
        """late engine.cards engine.moves engine.shuffle engine.variant engine.tableau
        engine.table engine.session boards.board boards.hardware boards.power
        boards.setup.description boards.input.buttons boards.input.latch
        boards.storage.signals boards.storage.drive
        boards.sound.tunes boards.sound.voice boards.sound.dac boards.sound.i2s
        boards.sound.pio boards.sound.pwm""",
    ),
    Row(
        "main",
        RESIDENT,
        """main memory unloading ui.routes progress.fields progress.room progress.packing
        progress.journal progress.deal progress.statistics progress.progress save.store save.ring
        save.entries sheets.folder app navigator ui.context ui.requests ui.gfx.art ui.gfx.grids""",
    ),
    Row("gamepad", RESIDENT, "boards.input.gamepad"),
    Row("input_*", RESIDENT, "boards.input.*"),
    # Starting, dealing and building a table.
    Row("boot", STARTING, "startup save.loader save.replay ui.gfx.finding coach.workspace"),
    Row("wiring", ONE_STEP, "boards.setup.models boards.setup.wiring boards.setup.power_on"),
    Row("inputs", ONE_STEP, "boards.setup.inputs"),
    Row(
        "home_made",
        ONE_STEP,
        "boards.setup.settings boards.setup.settings_file boards.setup.recipes",
    ),
    Row("panel", ONE_STEP, "boards.setup.panels boards.setup.adjustments"),
    Row("old_saves", STARTING, "save.version_1 save.version_2"),
    Row("prepare", TRANSIENT, "boards.storage.files save.prepare ui.gfx.making"),
    Row(
        "catalogue",
        TRANSIENT,
        "catalogue ui.lookups book.reader progress.dealer save.sizes save.rooms",
    ),
    Row("sheets", TRANSIENT, "sheets.shipped sheets.listing"),
    Row("sheet_rules", TRANSIENT, "sheets.shipped_rules"),
    Row(
        "sheet_reader",
        ONE_STEP,
        "sheets.lines sheets.dealing sheets.reader sheets.layout sheets.own",
    ),
    # The title reads the save while it is shown, and has no room for the catalogue as well.
    Row("options", TRANSIENT, "progress.options save.pages save.directory"),
    Row("layout", TRANSIENT, "ui.table.scene ui.table.spacing ui.table.layout ui.table.prompts"),
    Row("fault", STARTING, "fault tracing ui.gfx.prose"),
    # Tables.
    Row(
        "table",
        TABLES,
        """ui.table.bar ui.table.cursor ui.table.strips ui.table.piles ui.table.highlights
        ui.table.lines ui.table.folding ui.table.view ui.table.mover ui.table.rewind
        ui.table.adviser ui.table.play""",
    ),
    Row("spots", TABLES, "ui.table.spots"),
    Row("look", SCREEN, "ui.table.look"),
    Row("lesson", SCREEN, "ui.table.lesson"),
    Row("words", SCREEN, "signs ui.words"),
    Row("watch", SCREEN, "ui.table.watch"),
    Row("proof", SCREEN, "book.proof"),
    # Menus.
    Row("pause", PAGES, "ui.menus.page ui.menus.menu ui.menus.pause"),
    Row(
        "menus",
        WIDGET_PAGES,
        "progress.prizes ui.menus.widgets ui.menus.ornaments ui.menus.figures ui.menus.guard",
    ),
    Row("celebration", SCREEN, "ui.menus.celebration boards.lights"),
    Row("computer", SCREEN, "boards.storage.loan ui.menus.computer"),
    Row("emblems", SCREEN, "ui.menus.emblems"),
    Row("title", SCREEN, "ui.menus.outlines ui.menus.miniature ui.menus.title"),
    Row("check", SCREEN, "ui.check boards.setup.trying save.probe"),
    Row(
        "second_chance",
        SCREEN,
        "second_chance.search second_chance.rounds ui.menus.second_chance_progress",
    ),
    Row("sheet_facts", TRANSIENT, "ui.menus.sheet_facts"),
    Row("menu_*", SCREEN, "ui.menus.*"),
    # The games and their coaches.
    Row("rules_golf", RULES, "rules.golf rules.tripeaks"),
    Row("rules_rows", RULES, "engine.rows rules.suit_runs"),
    Row("rules_carrying", RULES, "rules.carrying rules.freecell"),
    Row("rules_reserve", RULES, "engine.reserve"),
    Row("rules_pyramid", RULES, "engine.pairs rules.pyramid"),
    Row("rules_*", RULES, "rules.*"),
    Row("coaching", COACH, "coach.coach coach.hashing coach.naming coach.safe"),
    Row("coach_planner", COACH, "coach.planner coach.sketch"),
    Row("coach_spider", COACH, "coach.spider_ends coach.spider"),
    Row("narration", TRANSIENT, "coach.narration"),
    Row("choices", TRANSIENT, "coach.choices"),
    Row("reasons", TRANSIENT, "coach.reasons"),
    Row("judge", COACH, "coach.judge coach.homeward"),
    Row("weights", TRANSIENT, "coach.weights"),
    Row("coach_*", COACH, "coach.*"),
    Row("search_*", COACH, "second_chance.*"),
    Row("bench_engine", TRANSIENT, "bench.engine bench.baseline"),
    Row("bench_*", RESIDENT, "bench.*"),
)
MAIN = "game.main"  # the bundle that code.py imports
# The row that takes in each of Adafruit's libraries.
LIBRARY_ROWS = {
    "adafruit_display_text": "menus",
    "adafruit_displayio_layout": "menus",
    "adafruit_seesaw": "gamepad",
}

# What a bundle of each lifetime may import as it loads. Anything else could be unloaded from under
# it, and so has to be imported inside the function that uses it.
MAY_IMPORT = {
    RESIDENT: {RESIDENT},
    RULES: {RESIDENT, RULES},
    TABLES: {RESIDENT, TABLES},
    PAGES: {RESIDENT, PAGES},
    WIDGET_PAGES: {RESIDENT, PAGES, WIDGET_PAGES},
    SCREEN: {RESIDENT, TABLES, PAGES, WIDGET_PAGES, SCREEN},
    COACH: {RESIDENT, SCREEN, COACH},
    TRANSIENT: {RESIDENT, RULES, TABLES, PAGES, WIDGET_PAGES, SCREEN, COACH, TRANSIENT},
    STARTING: {RESIDENT, TRANSIENT, STARTING},
    ONE_STEP: {RESIDENT, STARTING, ONE_STEP},
}

# A board gets each of these modules only if it has that part.
PART_NEEDED = {
    "boards.input.gamepad": "settings",
    "boards.input.holds": "settings",
    "boards.input.joined": "stdin",
    "boards.input.keyboard": "stdin",
    "boards.input.latch": "rp2",
    "boards.input.stick": "stick",
    "boards.setup.adjustments": "settings",
    "boards.setup.inputs": "inputs",
    "boards.setup.panels": "panel",
    "boards.setup.settings": "settings",
    "boards.setup.settings_file": "settings",
    "boards.sound.dac": "dac",
    "boards.sound.i2s": "i2s",
    "boards.sound.pio": "pio",
    "boards.sound.pwm": "pwm",
}

# No board gets these, nor the `if sys.implementation.name == "cpython":` that imports them.
DESKTOP_ONLY = ("engine.limits",)
