"""Every game in progress fits in one save, and what has to go is the oldest undo steps."""

import pytest

from game.engine.moves import DRAW
from game.progress.fields import POSITION, STEPS
from game.progress.journal import UNDO
from tests.handheld import everything
from tests.records import NAMES, position
from tests.save.boot import CHIPS, Boot, each_chip, history

SPIDERS = [name for name in NAMES if name.startswith("spider")]


def reopened(boot, name):
    boot.store.close(boot.progress)
    again = boot.again()
    assert again.turn_to(name)
    return again.progress.deal.session


@each_chip
@pytest.mark.parametrize("usb", [False, True])
def test_every_named_game_keeps_its_own_game_in_progress(board, usb):
    boot, left = Boot(board, usb=usb), {}
    for deal, name in enumerate(NAMES, 1):
        boot.deal(name, deal)
        boot.wander(14)
        boot.act(UNDO)
        left[name] = everything(boot.progress)["game"]
    boot.store.close(boot.progress)
    again = boot.again()
    for name in NAMES:
        assert again.turn_to(name) and everything(again.progress)["game"] == left[name]


@each_chip
@pytest.mark.parametrize("usb", [False, True])
def test_short_of_room_only_the_oldest_steps_are_lost_and_last_of_the_game_in_hand(board, usb):
    boot = Boot(board, usb=usb)
    left = boot.crowd()
    assert sum(len(game[2]) for game in left.values()) > 5000
    for name in NAMES:
        session = reopened(boot, name)
        table, points, steps = left[name]
        assert (position(session.table), session.points) == (table, points)
        assert history(session) == steps[-session.undoable :]
        in_nvm_alone = usb and board == CHIPS["rp2"]
        least = 52 if name != "klondike" or in_nvm_alone else 750
        assert sum(iter(session.undo, False)) >= min(least, len(steps))


@each_chip
def test_a_whole_history_fits_beside_seven_other_games(board, monkeypatch):
    monkeypatch.setattr("tests.save.boot.NAMES", NAMES[:8])
    boot = Boot(board)
    left = boot.crowd()
    assert history(reopened(boot, "klondike")) == left["klondike"][2]
    assert len(left["klondike"][2]) == 1024


@each_chip
@pytest.mark.parametrize("name", SPIDERS)
def test_a_long_game_of_spider_keeps_all_its_steps_beside_every_other_game(board, name):
    boot = Boot(board)
    boot.crowd()
    boot.deal(name, 5)
    boot.wander(700)
    assert sum(iter(reopened(boot, name).undo, False)) == 700


@each_chip
@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("deals_from", [60_000, 999_999_000])
def test_the_largest_save_loses_nothing_but_steps(board, usb, deals_from):
    boot = Boot(board, usb=usb)
    left = boot.crowd(deals_from)
    boot.store.close(boot.progress)
    kept = everything(boot.again().progress)
    assert kept["stats"] == everything(boot.progress)["stats"] and len(kept["stats"]) == len(NAMES)
    assert sum(tag not in (POSITION, STEPS) for tag, _ in kept["packed"]) == 2 * len(NAMES)
    for name in NAMES:
        session = reopened(boot, name)
        assert (position(session.table), session.points) == left[name][:2]
        steps = history(session)
        assert steps == left[name][2][len(left[name][2]) - len(steps) :]
        assert len(steps) >= (0 if usb and board == CHIPS["rp2"] else 13)


@pytest.mark.parametrize("others", [0, 1, 3, 11])
def test_a_game_put_aside_after_a_long_rewind_loses_its_oldest_steps_first(others):
    boot = Boot("pybadge")
    boot.deal("klondike", 1)
    for action in [DRAW] * 1000 + [UNDO] * 800:
        assert boot.act(action)
    steps = history(boot.progress.deal.session)
    for name in NAMES[1 : 1 + others]:
        boot.deal(name, 3)
        boot.wander(700)
    session = reopened(boot, "klondike")
    assert session.moves == 200 and session.undoable + session.redoable >= 52
    assert history(session) == steps[200 - session.undoable : 200 + session.redoable]
    assert session.redoable == 800 or not session.undoable
    assert (session.undoable == 200) == (others < 2)
    assert sum(iter(session.redo, False)) >= 52
