"""A player who takes a lesson through the buttons."""

from game import catalogue
from game.catalogue import title_of
from tests.records import NAMES
from tools.presses import presses_for

# Each one's usual game.
FAMILIES = [family.games[0].name for family in catalogue.FAMILIES if family.games[0].name in NAMES]
TAP_MS = 15
LONG_HOLD_MS = 2000


def begin(handheld, name):
    """From the title."""
    handheld.point_at(title_of(name).decode())
    handheld.keys("start a")
    assert handheld.showing == "lesson"


def presses_wanted(handheld):
    """The (button, hold in ms) pairs that do the step in hand."""
    lesson = handheld.screen
    if lesson.kind == b"wind":
        far = lesson.target - lesson.session.moves
        back = "select" if handheld.app.hardware.description.printed[3] else "start"
        tapped = far == -1 and back == "select"
        return [("right" if far > 0 else back, TAP_MS if tapped else LONG_HOLD_MS)]
    if lesson.kind == b"move":
        buttons = presses_for(lesson.cursor, lesson.target)
        if b"UP" not in lesson.prompts:  # A may do the same
            buttons = ["a" if button == "up" else button for button in buttons]
    elif lesson.kind == b"try" and lesson.target == lesson.session.table.variant.stock:
        buttons = ["b"]
    elif lesson.kind == b"try":
        buttons = ["a" if lesson.cursor.pile == lesson.target else "right"]
        buttons = ["b"] * lesson.cursor.choosing + buttons
    else:
        buttons = ["down" if lesson.kind == b"hint" else "a"]
    return [(button, TAP_MS) for button in buttons]


def do_step(handheld):
    """Returns the buttons that it took."""
    lesson, pressed = handheld.screen, []
    message = lesson.message
    while lesson.message is message and handheld.screen is lesson:
        assert len(pressed) < 20, f"stuck at {message}"
        for button, hold_ms in presses_wanted(handheld):
            handheld.tap(button, 2 * hold_ms)
            pressed.append(button)
    return pressed


def go_to(handheld, kind):
    while handheld.screen.kind != kind:
        do_step(handheld)
