"""The check screen: a test pattern, and trials of the buttons, the speaker and the save.

It ends in a reload, so the names that it adds to the firmware's table take no room from play.
"""

import gc

from displayio import Bitmap, Group, Palette, TileGrid

from game.boards.keys import DOWN, HOLD, LEFT, REPEAT, RIGHT, SELECT, START, UP, A, B
from game.boards.setup.adjustments import FIRST_PLACE, FURTHEST
from game.boards.setup.description import STDIN
from game.boards.setup.trying import hold_reloads, identify, reload
from game.boards.sound.tunes import FANFARE, HOMED
from game.portable import TYPE_CHECKING, const
from game.progress.options import SWAP_A_B
from game.save.probe import WAITS, probe
from game.signs import signed
from game.ui.gfx.art import tiles
from game.ui.gfx.grids import write_text
from game.ui.requests import REDRAW, STAY, Resume

if TYPE_CHECKING:
    from typing import Any

    from game.ui.context import Context
    from game.ui.requests import Request

_BLACK = const(0x000000)
_WHITE = const(0xFFFFFF)
_RED = const(0xFF0000)
_GREEN = const(0x00FF00)
_BLUE = const(0x0000FF)
_YELLOW = const(0xFFFF00)
_SWATCHES = (
    (b" red ", _RED, _WHITE),
    (b" green ", _GREEN, _BLACK),
    (b" blue ", _BLUE, _WHITE),
    (b" white ", _WHITE, _BLACK),
    (b" black", _BLACK, _WHITE),
)
_KEYS = b"up down left right a b start select"
_TO_COPY = b"copy these to settings.toml:"
# For each result of `probe`: its word in the report, what the screen says, and what then becomes of
# a panel's adjustments.
_SAVING = (
    (b"ok", b"save written and read back", b"these are kept:"),
    (b"failed", b"THE SAVE DID NOT READ BACK", _TO_COPY),
    (b"untested", b"EJECT THE DRIVE TO TEST SAVING", b"EJECT IT TO KEEP THESE:"),
    (b"no-room", b"NO ROOM FOR A SAVE FILE", _TO_COPY),
    (b"off", b"SAVING IS OFF", _TO_COPY),
)
_COLUMNS = const(31)
_ROWS = const(15)
_SWATCH_ROW = const(3)
_BUTTON_ROW = const(4)
_CORNER = const(5)  # pixels
_VOLUME = const(2)
_LEAVING_MS = const(1000)
_STRIDE = const(5)  # of the offset, while a direction is held
_NO_OPTION = const(255)  # out of any option's range, so that a later one gets its usual value


def _inks(paper: int, ink: int, capitals: int) -> Palette:
    palette = Palette(4)
    for index, colour in enumerate((paper, ink, capitals, capitals)):
        palette[index] = colour
    return palette


class Check:
    busy = False

    def __init__(self, context: "Context") -> None:
        self.art, self.progress = context.art, context.progress
        self.sound = sound = context.sound
        self.store = store = context.store
        self.hardware = hardware = context.hardware
        self.autoreload = hold_reloads(hardware)
        # Only a home-made handheld's panel has settings to try.
        self.described: "Any" = hardware.runtime and hardware.description.panel
        self.panel: "Any" = None
        if self.described:
            from game.boards.setup.adjustments import adjusted

            self.panel = adjusted(self.described, self.progress.options)
        self.names = [name.encode() for name in hardware.description.printed]
        # A keyboard cannot say that B is held, and on two buttons a held B is Select.
        self.select_leaves = hardware.description.keyboard == STDIN or not self.is_button(SELECT)
        self.active = False  # whether the buttons are changing those
        self.stale = False  # whether the panel has yet to be told
        self.pressed: "set[int]" = set()
        self.held = self.wait_ms = 0  # the button that is lit, and for how long it has been
        self.free = getattr(gc, "mem_free", int)()
        self.saving = probe(store)
        self.message = b""  # the last report
        self.arrange()
        while hardware.buttons.poll(0):
            pass  # the button that asked for this screen must not also leave it
        sound.volume = _VOLUME
        sound.play(FANFARE)
        self.report()

    def is_button(self, key: int) -> bool:
        """Whether it is a button of its own, and not a long press of another."""
        return key < A or not self.names[key - A].startswith(HOLD.encode())

    def arrange(self) -> None:
        art, size, display = self.art, self.art.layout, self.hardware.display
        self.group, group = Group(), Group(scale=art.scale)
        self.group.append(group)
        left, top = (size.width - _COLUMNS * size.small_w) // 2, _CORNER // 2
        pitch = (size.height - _CORNER) // _ROWS

        def line(row: int, column: int, text: bytes, palette: Palette) -> TileGrid:
            x, y = left + column * size.small_w, top + row * pitch
            grid = tiles(art.small_font, palette, len(text), 1, size.small_w, size.small_h, x, y)
            write_text(grid, text)
            group.append(grid)
            return grid

        # A button that has not been pressed, one that has, and one that is down.
        self.palettes = (
            _inks(_BLACK, _WHITE, _YELLOW),
            _inks(_BLACK, _GREEN, _GREEN),
            _inks(_GREEN, _BLACK, _BLACK),
        )
        self.rows = [line(row, 0, b" " * _COLUMNS, self.palettes[0]) for row in range(_ROWS)]
        column = 0
        for label, paper, ink in _SWATCHES:
            line(_SWATCH_ROW, column, label, _inks(paper, ink, ink))
            column += len(label)
        self.buttons, column = [], 0
        for key, label in enumerate(signed("↑ ↓ ← →").split() + self.names, UP):
            if label and self.is_button(key):
                label = b" %s " % label.lower()
                self.buttons.append(line(_BUTTON_ROW, column, label, self.palettes[0]))
                column += len(label)
        self.frame(display.width, display.height)

    def frame(self, width: int, height: int) -> None:
        """A white line along the screen's outermost pixels, and a yellow block in each corner."""
        dot, white, yellow = Bitmap(1, 1, 2), _inks(_WHITE, 0, 0), _inks(_YELLOW, 0, 0)
        for x in (0, width - 1):
            self.group.append(tiles(dot, white, 1, height, 1, 1, x, 0))
        for y in (0, height - 1):
            self.group.append(tiles(dot, white, width, 1, 1, 1, 0, y))
        for x in (0, width - _CORNER):
            for y in (0, height - _CORNER):
                self.group.append(tiles(dot, yellow, _CORNER, _CORNER, 1, 1, x, y))

    def leave(self) -> None:
        drive = self.hardware.drive
        if drive.ours and drive.is_wanted(0):  # a computer has waited for this screen to end
            self.store.finish(self.progress)
            drive.reset()
        reload(self.hardware, self.autoreload)

    def press(self, key: int) -> "Request":
        stride, key = _STRIDE if key & REPEAT else 1, key & ~REPEAT
        if key in (A, B) and self.progress.options[SWAP_A_B]:
            key = A + B - key  # this screen is about the true buttons
        if stride == 1:
            self.pressed.add(key)
            self.held, self.wait_ms = key, 0
            self.sound.play(HOMED)
        if key == START and self.panel:
            self.active = not self.active
            if not self.active:
                self.keep()
                print(b"\n".join(self.settings()).decode())
                self.report()
        elif self.active:
            self.adjust(key, stride)
        elif key == SELECT and self.select_leaves:
            return self.finish()
        return REDRAW

    def keep(self) -> None:
        from game.boards.setup.adjustments import to_keep

        kept, options = to_keep(self.described, self.panel), self.progress.options
        while len(options) < FIRST_PLACE + len(kept):
            options.append(_NO_OPTION)
        for place, value in enumerate(kept, FIRST_PLACE):
            self.progress.choose(place, value)

    def finish(self) -> "Request":
        self.report()
        self.sound.hush()
        return Resume()

    def adjust(self, key: int, stride: int) -> None:
        panel = self.panel
        if key == SELECT:
            panel.update(self.described)
        elif key == A:
            panel["rotation"] = (panel["rotation"] + 90) % 360
        elif key == B:  # through all four pairs
            panel["invert"] ^= panel["swap"]
            panel["swap"] = not panel["swap"]
        else:
            x, y = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}[key]
            for _ in range(panel["rotation"] // 90):  # so that the picture goes the way pressed
                x, y = -y, x
            moved = zip(panel["offset"], (x * stride, y * stride))
            panel["offset"] = tuple([max(0, min(at + by, FURTHEST)) for at, by in moved])
        self.stale = True

    def idle(self, elapsed_ms: int) -> "Request":
        hardware = self.hardware
        if self.held and hardware.buttons.held:
            self.wait_ms += elapsed_ms
            if self.held == B and self.wait_ms >= _LEAVING_MS and not self.active:
                return self.finish()
            return STAY
        if self.held:
            self.held = 0
        elif self.stale and not self.sound.tune:  # the wait for the panel would draw out a note
            from game.boards.setup.adjustments import rewire

            self.stale = False
            rewire(hardware, self.panel)
            self.art.display = hardware.display
        elif self.saving == WAITS:
            self.saving = probe(self.store)
            if self.saving == WAITS:
                return STAY
            self.report()
        else:
            return STAY
        return REDRAW

    def settings(self) -> "list[bytes]":
        panel, words = self.panel, (b"no", b"yes")
        return [
            b'PATIENCE_ROTATION = "%d"' % panel["rotation"],
            b'PATIENCE_OFFSET = "%d,%d"' % panel["offset"],
            b'PATIENCE_INVERT = "%s"' % words[panel["invert"]],
            b'PATIENCE_SWAP_RED_BLUE = "%s"' % words[panel["swap"]],
        ]

    def report(self) -> None:
        """Print the results, unless they are those that were printed last."""
        display, panel = self.hardware.display, self.panel
        pressed = [name for key, name in enumerate(_KEYS.split(), UP) if key in self.pressed]
        text = b"patience check board=%s firmware=%s" % identify(self.hardware)
        text += b" screen=%dx%d free=%d" % (display.width, display.height, self.free)
        text += b" save=%s" % _SAVING[self.saving][0]
        text += b" speaker=yes" if self.sound.voice else b" speaker=no"
        text += b" pressed=" + (b",".join(pressed) or b"none")
        if panel:
            text += b" display=%s rotation=%d" % (panel["driver"].encode(), panel["rotation"])
            text += b" offset=%d,%d" % panel["offset"]
            text += b" invert=%d swap_red_blue=%d" % (panel["invert"], panel["swap"])
        if text != self.message:
            self.message = text
            print(text.decode())

    def draw(self) -> None:
        display, (a, b, start, select) = self.hardware.display, self.names
        board, firmware = identify(self.hardware)
        lines = [signed("↑ this edge is the top ↑"), board]
        lines += [b"firmware %s, %dx%d" % (firmware, display.width, display.height), b"", b""]
        lines.append(b"each press plays a tone" if self.sound.voice else b"there is no speaker")
        lines.append(b"%d bytes of memory free" % self.free if self.free else b"memory: no limit")
        _, saving, keeping = _SAVING[self.saving]
        lines.append(saving)
        if self.panel:
            lines += [keeping] + self.settings()
        lines += [b""] * (_ROWS - 2 - len(lines))
        if self.active:
            lines.append(signed("←↑↓→ move  %s turn  %s colours") % (a, b))
            lines.append(start + b" keep" + (b"  %s undo all" % select if select else b""))
        else:
            lines.append(start + b" adjust the picture" if self.panel else b"press each button")
            lines.append((select if self.select_leaves else b"hold " + b) + b" to leave")
        for row, text in zip(self.rows, lines):
            write_text(row, text, max(0, _COLUMNS - len(text)) // 2)
        for key, button in enumerate(self.buttons, UP):
            button.pixel_shader = self.palettes[(key in self.pressed) + (key == self.held)]
