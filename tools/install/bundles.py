"""What sits in a board's memory together. The installer joins each row's modules into one file.

The firmware collects garbage after every import, and keeps every module's name for ever, so a few
large files start faster than many small ones. A row is installed as `game/<name>.mpy`, and is
unloaded as a whole when its lifetime ends; `game/memory.py` describes the lifetimes.

Modules are named from within `game`. One that holds only constants and types needs no row. Where
a row's name has a `*`, each module that its pattern matches, and that no other row names, becomes
a bundle of its own. `code.py` looks for the files of the rows `main` and `leftovers` by name.
"""

from typing import NamedTuple

from game.memory import ERRAND, MENU_KIT, RESIDENT, RULES, SCREEN, TABLE_KIT


class Row(NamedTuple):
    name: str
    lifetime: int
    modules: str  # with spaces between them


BUNDLES = (
    Row(
        "main",
        RESIDENT,
        """main app memory signs ui.gfx.art boards.board boards.hardware boards.power
        boards.input.buttons boards.input.latch boards.input.stick boards.storage.drive
        boards.sound.tunes boards.sound.voice boards.sound.dac boards.sound.i2s boards.sound.pio
        boards.sound.pwm""",
    ),
    Row(
        "core",
        RESIDENT,
        """engine.variant engine.table engine.session progress.progress progress.player
        progress.packing save.store save.ring save.record engine.cards engine.moves progress.options
        progress.shelf progress.statistics""",
    ),
    Row(
        "boot",
        ERRAND,
        """startup save.loader ui.gfx.setup boards.setup.description
        boards.setup.models boards.setup.wiring""",
    ),
    Row("home_made", ERRAND, "boards.setup.settings boards.setup.untidy"),
    Row("panels", ERRAND, "boards.setup.panels"),
    Row("version_1", ERRAND, "save.version_1"),
    Row("prepare", ERRAND, "save.prepare"),
    Row(
        "dealing",
        ERRAND,
        """progress.dealer progress.games
        progress.fields coach.book coach.proof boards.storage.system""",
    ),
    Row("piles", RULES, "engine.piles engine.setup rules.seven_columns"),
    Row("catalogue", RESIDENT, "rules.catalogue"),
    Row("builders", ERRAND, "routes ui.gfx.scene ui.table.prompts coach.coaches"),
    Row("parts", RESIDENT, "ui.gfx.parts"),
    Row("plain", ERRAND, "ui.gfx.plain"),
    Row(
        "table",
        TABLE_KIT,
        "ui.table.bar ui.table.cursor ui.table.piles ui.table.view ui.table.words",
    ),
    Row("play", SCREEN, "ui.table.play ui.table.adviser ui.table.rewind"),
    Row("menus", MENU_KIT, "ui.menus.menu ui.menus.page ui.menus.ornaments"),
    Row("celebration", SCREEN, "ui.menus.celebration boards.lights"),
    Row("menu_*", SCREEN, "ui.menus.*"),
    Row("table_*", SCREEN, "ui.table.*"),
    Row("fault", ERRAND, "fault tracing"),
    Row("leftovers", ERRAND, "leftovers"),  # alone, as any other module could be an old one
    Row("rules_*", RULES, "rules.*"),
    Row("coach_*", SCREEN, "coach.*"),
    Row("bench_engine", ERRAND, "bench.engine bench.baseline"),
    Row("bench_*", RESIDENT, "bench.*"),
)

LIBRARY_LIFETIME = MENU_KIT  # Adafruit's modules, which stay as they are in lib/

# What a bundle of each lifetime may import as it loads. Anything else could be unloaded from under
# it, and so has to be imported inside the function that uses it.
MAY_IMPORT = {
    RESIDENT: {RESIDENT},
    RULES: {RESIDENT, RULES},
    TABLE_KIT: {RESIDENT, TABLE_KIT},
    MENU_KIT: {RESIDENT, MENU_KIT},
    SCREEN: {RESIDENT, TABLE_KIT, MENU_KIT, SCREEN},
    ERRAND: {RESIDENT, RULES, TABLE_KIT, MENU_KIT, SCREEN, ERRAND},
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
