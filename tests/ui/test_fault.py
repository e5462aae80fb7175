"""The screen that explains why the game has stopped."""

import dataclasses
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from game import main as entry
from game.app import App
from game.engine.session import Session
from game.engine.table import Table
from game.progress.statistics import PLAYED
from game.ui import lookups
from game.ui.menus.title import Title
from game.ui.table.adviser import Adviser
from game.ui.table.mover import Mover
from game.unloading import TRANSIENT
from tests.flash import Flash
from tests.handheld import Handheld, everything
from tools.sim.firmware import Firmware, Reload
from tools.sim.reading import text_of
from tools.specs import EXAMPLE_SETTINGS, HOME_MADE, SPECS

PICO = SPECS[HOME_MADE]


class Stopped(BaseException):
    pass


def run_main(firmware, *script, ending=Stopped):
    """Run code.py's own loop. Each time it has slept half a second, the next thing is done."""
    things, slept = list(script), []

    def sleep(seconds):
        firmware.ms += seconds * 1000
        slept.append(seconds)
        if sum(slept) > 0.5:
            slept.clear()
            if not things:
                raise Stopped
            thing = things.pop(0)
            if callable(thing):
                thing()
            else:
                firmware.set_button(thing, True)
                firmware.set_button(thing, False)

    def step(app, step=App.step):
        firmware.ms += 1  # or a busy loop, which never sleeps, would never see time pass
        return step(app)

    firmware.sleep = sleep
    with pytest.raises(ending), mock.patch.object(App, "step", step):
        entry.main(firmware.load, "")


def words_on(firmware):
    grid = firmware.display.root_group[0]
    text = text_of(grid)
    return " ".join(
        " ".join(text[i : i + grid.width] for i in range(0, len(text), grid.width)).split()
    )


def test_a_wrong_button_is_named_on_serial_and_on_the_screen(capsys):
    spec = dataclasses.replace(PICO, settings=EXAMPLE_SETTINGS.replace("GP20", "GP99"))
    firmware = Firmware(spec, Flash.of(PICO, 8))
    run_main(firmware)
    assert "PATIENCE_BUTTONS" in capsys.readouterr().out and "PATIENCE_BUTTONS" in words_on(
        firmware
    )


def test_an_unknown_board_points_to_settings_toml_on_its_own_screen():
    spec = dataclasses.replace(SPECS["pybadge"], board_id="meowbit_v121")
    firmware = Firmware(spec, Flash.of(spec, 8))
    run_main(firmware)
    assert "meowbit_v121" in words_on(firmware) and "settings.toml" in words_on(firmware)


@pytest.mark.slow
def test_a_save_that_crashes_the_game_waits_for_the_player_and_can_be_given_up(monkeypatch, capsys):
    handheld = Handheld("junction", board="pybadge")
    handheld.press("b")
    handheld.wait(2000)
    flash, top = handheld.storage, Table.top

    def broken_for_junction(table, pile):
        assert 1 // (table.variant.decks - 4)
        return top(table, pile)

    monkeypatch.setattr(Table, "top", broken_for_junction)
    firmware, before = Firmware(handheld.spec, flash), flash.clone().areas
    run_main(firmware, "left", "left")
    assert capsys.readouterr().out.count("ZeroDivisionError") == 1
    assert "Your save is safe" in words_on(firmware) and flash.areas == before
    run_main(Firmware(handheld.spec, flash), "b", "b", "b", "a", ending=Reload)
    assert flash.areas == before
    run_main(Firmware(handheld.spec, flash), "b", "start", ending=Reload)
    after = Handheld(board="pybadge", flash=flash)
    assert (after.showing, after.statistics_of("junction")[PLAYED]) == ("title", 1)

    # It is the game that failed which is given up, not the one that was saved last.
    monkeypatch.undo()
    after.choose("junction", 2)
    after.choose("klondike", 2)
    after.press("b")
    after.press("start")
    after.wait(2000)
    monkeypatch.setattr(Table, "top", broken_for_junction)
    to_junction = [
        "start",
        *["down"] * after.labels().index("Change game"),
        "a",
        "right",
        "a",
    ]
    run_main(Firmware(handheld.spec, flash), *to_junction, "b", "start", ending=Reload)
    rooms = Handheld(board="pybadge", flash=flash).rooms
    assert [rooms.look_at(name).deal.name for name in ("junction", "klondike")] == ["", "klondike"]


@pytest.mark.slow
@pytest.mark.parametrize("failing", ["start", "play"], ids=["its position", "its journal"])
def test_a_deal_whose_loading_stops_the_game_can_be_given_up_alone(failing, monkeypatch):
    handheld = Handheld("golf")
    handheld.press("b")
    handheld.set_option("Purist")
    handheld.start("junction")
    handheld.wait(2000)
    handheld.press("b")
    handheld.wait(2000)
    before, working = everything(handheld), getattr(Session, failing)

    def broken(session, *arguments):
        result = working(session, *arguments)
        assert 1 // (session.table.variant.decks - 4)
        return result

    monkeypatch.setattr(Session, failing, broken)
    firmware = Firmware(handheld.spec, handheld.storage)
    run_main(firmware)
    assert "give up this deal" in words_on(firmware)
    run_main(Firmware(handheld.spec, handheld.storage), "b", "start", ending=Reload)
    after = Handheld(flash=handheld.storage)
    kept = everything(after)
    assert (after.showing, kept["options"], kept["packed"]) == (
        "title",
        before["options"],
        {key: body for key, body in before["packed"].items() if key[1] == "golf"},
    )
    assert kept["stats"]["golf"] == before["stats"]["golf"]
    after.start("golf")
    assert after.state()["moves"] == ["d"]


@pytest.mark.parametrize(
    ("builder", "method"), [(Title, "_arrange"), (Mover, "__init__"), (Adviser, "call_coach")]
)
def test_what_does_not_fit_is_tried_twice_more_and_no_move_is_lost(monkeypatch, builder, method):
    handheld, usual, failures = Handheld("klondike", 1), getattr(builder, method), [0]

    def short_of_memory(*arguments):
        if failures[0]:
            failures[0] -= 1
            raise MemoryError
        return usual(*arguments)

    def visit_the_title(times):
        failures[0] = times
        handheld.pick("Change game")
        handheld.keys("a down")

    handheld.keys("b b")
    monkeypatch.setattr(builder, method, short_of_memory)
    visit_the_title(2)
    assert (handheld.showing, handheld.state()["moves"], failures) == ("table", ["d", "d"], [0])
    with pytest.raises(MemoryError):
        visit_the_title(3)


def test_a_second_try_has_the_lookups_memory_however_much_seems_free(monkeypatch):
    handheld, look_up, arrange = Handheld("klondike", 1), lookups.for_title, Title._arrange

    def loading_a_bundle(*arguments):
        monkeypatch.setitem(sys.modules, "bundle", SimpleNamespace(LIFETIME=TRANSIENT))
        return look_up(*arguments)

    def too_large_to_lie_beside_it(*arguments):
        if "bundle" in sys.modules:
            raise MemoryError
        return arrange(*arguments)

    monkeypatch.setattr(lookups, "for_title", loading_a_bundle)
    monkeypatch.setattr(Title, "_arrange", too_large_to_lie_beside_it)
    handheld.pick("Change game")
    assert (handheld.showing, "bundle" in sys.modules) == ("title", False)
