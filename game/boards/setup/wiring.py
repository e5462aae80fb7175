"""Power-on: find the board's description, and connect what it describes."""

from game.boards.board import UNAVAILABLE, Board
from game.boards.hardware import RP2, SAMD51, Hardware, SetupError
from game.boards.input.buttons import Buttons
from game.boards.keys import START, UP
from game.boards.setup.description import Description
from game.boards.setup.models import MODELS
from game.boards.setup.power_on import is_held
from game.boards.storage.drive import Drive
from game.portable import TYPE_CHECKING, const

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.boards.input.latch import Latch
    from game.boards.setup.settings import Settings
    from game.boards.sound.voice import Voice

_SCAN_SECONDS = 0.004
_BLINKA_SCAN_SECONDS = 0.02
_MOST_EVENTS = const(64)  # thirty-two presses can wait while a screen loads
_BUTTONS = "up down left right a b start select"  # in the order of keys.py
_RP2040_INTR0 = 0x400140F0
_RP2350_INTR0 = 0x40028230


def wire(load: "Callable[[str], Any]", root: str, free_bytes: int = 0) -> Hardware:
    """Call this while the heap is still small, for the sake of `Drive`.

    A SetupError from here has `hardware`, with a display if there is one to show it on.
    """
    board = Board(load, root, free_bytes)
    # The second is one that the firmware has found, or that own_boot.py has made and put there.
    display = getattr(load("board"), "DISPLAY", None) or getattr(board.runtime, "display", None)
    if display is not None:
        display.auto_refresh = False
    panel = bus = None
    try:
        board_id = load("board").board_id
        model = "pi_tft_bonnet" if board_id.startswith("RASPBERRY_PI") else board_id
        settings = _settings_for(board, model)
        if settings:
            wanted = display is None or "PATIENCE_DISPLAY" in settings.values
            arguments = settings.panel() if wanted else None
        else:
            description = MODELS[model]()
            arguments = description.panel
            if display is None and not arguments:
                raise SetupError("There is no display. Connect one, and press reset.")
        # The display comes first, so that it can show what is wrong with the rest.
        if arguments:
            from game.boards.setup.panels import Panel

            display = None  # a built-in one is released
            panel = Panel(board, **arguments)
        try:  # this fills the wait after the panel's reset
            if settings:
                # Nothing tells whether a built-in display's light can be dimmed, and one that
                # cannot would go out.
                dims = panel is not None and panel.dims
                system = load("os").uname().sysname
                description = settings.describe(system, panel is not None, dims)
                description.panel = arguments  # for the check screen
            checking = is_held(board, description)
            scanner, keys = _start_scanner(board, description)
            more = description.stick or description.gamepad or description.keyboard
            if START in list(keys) and not more:
                buttons = Buttons(scanner, load("keypad").Event(), keys, None)
            else:
                from game.boards.setup.inputs import connect_inputs

                buttons, other_held = connect_inputs(board, description, scanner, keys)
                checking = checking or other_held
            latch = _connect_latch(board, description, buttons)
            drive = Drive(board, latch, needs_cache=description.chip == SAMD51)
        finally:
            if panel:
                display, bus = panel.finish(), panel.spi
    except SetupError as error:
        error.hardware = Hardware(board, Description(SAMD51, dims=False), display, bus)
        raise
    voice = _if_available(_connect_voice, board, description)
    battery = _if_available(_connect_battery, board, description)
    return Hardware(board, description, display, bus, buttons, drive, voice, battery, checking)


def _settings_for(board: Board, model: str) -> "Settings | None":
    """None for a board that `MODELS` describes."""
    if model in MODELS and model != "hack_club_sprig":  # its owner may describe that one
        return None
    try:
        with board.open("settings.toml", "rb") as file:
            data = file.read()
    except OSError:
        data = b""
    if model in MODELS and not names_buttons(data):
        return None
    from game.boards.setup.settings import read_settings

    return read_settings(board, data)


def names_buttons(settings: bytes) -> bool:
    """Whether a Sprig's settings.toml describes it. This spares it the code that reads one."""
    return b"PATIENCE_BUTTONS" in settings.replace(b"\0", b"").upper()


def _start_scanner(board: Board, description: Description) -> "tuple[Any, bytes]":
    """The firmware's scanner of any buttons on pins, and the logical button for each key."""
    keypad = board.load("keypad")
    interval = _SCAN_SECONDS if board.runtime else _BLINKA_SCAN_SECONDS
    if description.shift_register:
        words = description.shift_register.split()
        clock, data, strobe = board.pins(" ".join(words[:3]))
        keys = bytes([_BUTTONS.split().index(name) + 1 for name in words[3:]])
        scanner = keypad.ShiftRegisterKeys(
            clock=clock,
            data=data,
            latch=strobe,
            key_count=len(keys),
            value_when_pressed=True,
            interval=interval,
            max_events=_MOST_EVENTS,
        )
    else:
        keys = bytes([key for key, pin in enumerate(description.buttons.split(), UP) if pin != "-"])
        if not keys:
            return None, keys
        try:
            scanner = keypad.Keys(
                board.pins(description.buttons),
                value_when_pressed=False,
                pull=True,
                interval=interval,
                max_events=_MOST_EVENTS,
            )
        except (ValueError, TypeError) as error:
            raise SetupError("The buttons (PATIENCE_BUTTONS) cannot be used: " + str(error))
    return scanner, keys


def _connect_latch(board: Board, description: Description, buttons: Buttons) -> "Latch | None":
    if description.chip != RP2 or not buttons.keys:
        return None
    try:
        from game.boards.input.latch import REGISTER_BYTES, Latch

        chip = board.load("microcontroller").pin
        numbered = [getattr(chip, "GPIO%d" % n, None) for n in range(2 * REGISTER_BYTES)]
        pins = bytes([numbered.index(pin) for pin in board.pins(description.buttons)])
        first = _RP2040_INTR0 if board.load("os").uname().sysname == "rp2040" else _RP2350_INTR0
        registers = board.load("memorymap").AddressRange(start=first, length=REGISTER_BYTES)
    except UNAVAILABLE:
        return None
    return Latch(board, buttons, pins, registers)


def _if_available(connect: "Callable[..., Any]", board: Board, description: Description) -> "Any":
    try:
        return connect(board, description)
    except UNAVAILABLE as error:
        print("patience: carrying on without a part:", error)
        return None


def _connect_voice(board: Board, description: Description) -> "Voice | None":
    kind, _, pins = description.speaker.partition(" ")
    if kind == "pwm":
        from game.boards.sound.pwm import PwmVoice

        return PwmVoice(board, pins, description.amplifier)
    if kind == "pio":
        from game.boards.sound.pio import PioVoice

        return PioVoice(board, pins, description.amplifier)
    if kind == "dac":
        from game.boards.sound.dac import DacVoice

        return DacVoice(board, pins, description.amplifier)
    if kind == "i2s":
        from game.boards.sound.i2s import I2sVoice

        return I2sVoice(board, pins, description.amplifier)
    return None


def _connect_battery(board: Board, description: Description) -> "Any":
    pins = board.pins(description.battery)
    return board.load("analogio").AnalogIn(pins[0]) if pins else None
