"""Each game keeps all that it has, whatever the others hold."""

import pytest

from game import catalogue
from game.engine.moves import DRAW
from game.engine.session import HISTORY
from game.progress.fields import LOST, POSITION
from game.progress.journal import UNDO
from game.progress.outcomes import NO_ROOM
from game.progress.room import MOST_MEDALS, Room
from game.progress.statistics import PLAYED
from game.rules.junction import Junction
from game.save.rooms import MOST_ROOMS
from game.save.sizes import LASTING, SLOTS
from game.ui.requests import NewDeal
from tests.flash import Flash
from tests.handheld import Handheld, everything
from tests.listing import list_only
from tests.records import NAMES, position
from tests.save.boot import CHIPS, VETERAN, Boot, each_chip, history
from tools.install.modules import description_of
from tools.specs import SPECS

SMALLEST = min(LASTING)


@each_chip
def test_every_game_keeps_its_whole_history_beside_long_games_of_all_the_others(board):
    boot = Boot(board, slots=SLOTS[description_of(board).chip])
    left = boot.crowd(999_999_000)
    assert len(left["klondike"][2]) == HISTORY
    boot.save()
    again = boot.again()
    for name in NAMES:
        assert again.turn_to(name) and len(again.progress.room.numbers(LOST)) == 10
        session = again.progress.deal.session
        assert (position(session.table), session.points, history(session)) == left[name]


@pytest.mark.parametrize(("played", "undone"), [(1000, 800), (HISTORY + 300, 500)])
def test_a_game_put_aside_after_a_long_rewind_can_undo_and_redo_it_all(played, undone):
    boot = Boot("pybadge")
    boot.deal("klondike", 1)
    assert all(map(boot.act, [DRAW] * played + [UNDO] * undone))
    before = everything(boot)["game"]
    boot.deal("golf", 1)
    boot.save()
    again = boot.again()
    assert again.turn_to("klondike") and everything(again)["game"] == before
    assert sum(iter(again.progress.deal.session.redo, False)) == undone


def test_ordinary_play_of_every_game_fits_the_smallest_file():
    boot, left = Boot(CHIPS["rp2"], slots=SMALLEST), {}
    for name in NAMES * 2:
        boot.deal(name, 7)
        boot.wander(120)
        boot.progress.statistics.figures[:] = VETERAN
        left[name] = everything(boot)["game"]
    boot.save()
    again = boot.again()
    for name in NAMES:
        assert again.turn_to(name) and everything(again)["game"] == left[name]


@pytest.fixture
def many(monkeypatch):
    """More games than a save holds, each with the most cards and the longest name."""
    rules = [
        type(f"Game{number}", (Junction,), {"name": f"game-{number:011}"})
        for number in range(MOST_ROOMS + 2)
    ]
    list_only(monkeypatch, *rules)
    return [game.name for game in catalogue.games()]


def fill(progress):
    """Make the game in hand as large as a game can be."""
    session = progress.deal.session
    progress.act(DRAW)
    session.moves = session.undoable = HISTORY
    session.elapsed_ms = progress.deal.earlier_ms = 10**9
    progress.statistics.figures[:] = [10**8] * len(progress.statistics.figures)
    for index in range(MOST_MEDALS - 4, MOST_MEDALS + 1):
        progress.room.award(index, 3)


@each_chip
def test_sixty_four_of_the_largest_games_fit_and_saves_still_take_turns(board, many):
    boot = Boot(board, slots=SLOTS[description_of(board).chip])
    for name in many[:-1]:
        for number in range(999_999_980, 999_999_992) if name == many[-2] else [1]:
            boot.deal(name, number)
            boot.progress.take_help()
            fill(boot.progress)
    boot.save()
    assert not boot.store.problem and everything(boot.again()) == everything(boot)
    assert boot.store.ring.slots - len(boot.store.ring.pinned) >= LASTING[boot.store.chip] - 9
    assert boot.rooms.turn_to(many[-1]) == NO_ROOM and boot.turn_to(many[0])
    boot.rooms.give_up(many[5])
    boot.deal(many[-1], 1)


def test_when_room_runs_out_the_player_chooses_the_deal_to_give_up(many):
    spec = SPECS["pimoroni_picosystem"]
    handheld = Handheld(board="pimoroni_picosystem", flash=Flash.of(spec, SMALLEST))
    for name in many:
        before = everything(handheld)
        handheld.go(NewDeal(name, 1))
        if handheld.showing != "table":
            break
        fill(handheld.progress)
    assert handheld.showing == "full" and everything(handheld) == before
    assert len(handheld.labels()) == many.index(name) - 1
    handheld.press("b")
    assert handheld.showing == "table" and everything(handheld)["stats"] == before["stats"]
    handheld.go(NewDeal(name, 1))
    given_up = []
    while handheld.showing == "full":
        given_up.append(handheld.labels()[0].lower())
        handheld.pick(handheld.labels()[0], "Yes")
    handheld.settle_and_cut()
    assert (handheld.showing, handheld.deal.name, given_up) == ("table", name, many[:1])
    kept = everything(handheld)
    assert (POSITION, many[0]) not in kept["packed"] and (LOST, many[0]) in kept["packed"]
    assert kept["packed"][POSITION, many[1]] == before["packed"][POSITION, many[1]]
    assert handheld.statistics_of(many[0])[PLAYED] == before["stats"][many[0]][PLAYED]


def test_each_deal_of_a_book_keeps_its_best_medal():
    room = Room("golf")
    for index, medal in ((5, 2), (5, 1), (6, 1), (6, 3), (0, 1), (-1, 3)):
        room.award(index, medal)
    assert [room.medal(index) for index in range(-1, 9)] == [0, 1, 0, 0, 0, 0, 2, 3, 0, 0]
