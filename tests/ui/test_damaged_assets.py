"""Half-copied assets get a message that says to install again, and cost the player nothing."""

import io

import pytest

from game.catalogue import variant_named
from game.engine.session import Session
from tests.handheld import Handheld, everything
from tests.records import position
from tests.ui.pupil import do_step
from tools.sim.firmware import Firmware

DAMAGE = {
    "missing": None,
    "empty": lambda data: b"",
    "cut to a few bytes": lambda data: data[:5],
    "cut in half": lambda data: data[: len(data) // 2],
    "cut near its end": lambda data: data[:-9],
    "zeroed": lambda data: bytes(len(data)),
    "erased": lambda data: b"\xff" * len(data),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


def spoil(handheld, monkeypatch, name, damage):
    """Until the test ends, power cuts included."""
    whole = Firmware._open

    def spoilt(firmware, path, mode):
        if not path.endswith(name):
            return whole(firmware, path, mode)
        if damage is None:
            raise OSError(2)
        with whole(firmware, path, mode) as file:
            return io.BytesIO(damage(file.read()))

    monkeypatch.setattr(Firmware, "_open", spoilt)
    handheld.app.hardware.open = handheld.firmware._open


def begun():
    handheld = Handheld()
    handheld.keys("a b b")
    handheld.wait(2000)
    return handheld


@each_damage
def test_a_game_outlives_its_book_and_new_deals_are_real_ones(damage, monkeypatch):
    handheld = begun()
    before = handheld.state()
    spoil(handheld, monkeypatch, "klondike.bin", damage)
    handheld.cut()
    assert handheld.bar().startswith("BAD BOOK: INSTALL AGAIN")
    assert handheld.state() | {"says": 0} == before | {"says": 0}
    handheld.pick("New deal", "Yes")
    number = handheld.session.deal
    assert number > 0 and not handheld.deal.starred and "INSTALL AGAIN" in handheld.bar()
    dealt = Session(variant_named("klondike"), number).table
    assert position(handheld.session.table) == position(dealt)


@each_damage
@pytest.mark.parametrize("way", ["lesson", "rules"])
def test_unreadable_lessons_get_a_notice_and_play_goes_on(way, damage, monkeypatch):
    handheld = begun()
    handheld.press("start")
    before = everything(handheld)
    spoil(handheld, monkeypatch, "lessons.txt", damage)
    if way == "lesson":
        handheld.pick("Change game")
        handheld.keys("start a")
    else:
        handheld.pick("Rules and controls")
    assert handheld.showing == "notice" and "Install the game again" in handheld.page_text()
    assert everything(handheld) == before
    handheld.keys("a b")
    assert handheld.state()["moves"] == ["d"] * 3


@pytest.mark.parametrize(
    "line", [b"move 2 4|a|b", b"move x|a|b", b"move 2 3|a", b"move 2 3|{nothing}|b", b"\xff\xfe|"]
)
def test_a_bad_line_in_the_middle_of_a_lesson_gets_the_same_notice(line, monkeypatch):
    def rewritten(data):
        start = data.index(b"move 2 3|")
        return data[:start] + line + data[data.index(b"\n", start) :]

    handheld = Handheld()
    spoil(handheld, monkeypatch, "lessons.txt", rewritten)
    handheld.keys("start a")
    for _ in range(3):
        do_step(handheld)
    assert handheld.showing == "notice" and "Install the game again" in handheld.page_text()
