"""The table, through the buttons."""

import random

import pytest

from game.engine.house_rules import ANY_ON_EMPTY, TAKE_BACK
from game.engine.moves import DRAW
from game.engine.session import HISTORY
from game.progress.options import AUTO_HOME, MOTION, PURIST
from tests.handheld import BOARDS, Handheld, everything
from tests.records import NAMES, all_cards, arrange, first_win, legal_moves, moves_of, position
from tools.notation import move_name
from tools.presses import BUTTON_NAMES, presses_for

FILL = ["9C", "KH", "KD", "JH"]


def test_first_start_is_the_picker_and_a_deals_klondike(capsys):
    handheld = Handheld()
    assert handheld.showing == "title"
    assert "patience ready game=none deal=0 moves=0 free=" in capsys.readouterr().err
    handheld.keys("b a b")
    handheld.wait(2000)
    handheld.cut()
    line = f"patience ready game=klondike deal={handheld.session.deal} moves=1 free="
    assert line in capsys.readouterr().err


def test_the_first_deal_depends_on_when_the_button_is_pressed():
    deals = set()
    for delay in range(8):
        handheld = Handheld()  # its random source gives the same bits every time
        handheld.wait(500 + 4 * delay)
        handheld.press("a")
        deals.add(handheld.session.deal)
    assert len(deals) == 8


def test_one_target_plays_at_once_and_several_are_chosen_among():
    handheld = Handheld()
    handheld.lay(arrange("klondike", ["8H", "9S", "2D", *FILL[:1], "5C", "6H", "QD"], home="AD"))
    assert (handheld.cursor.target, handheld.cursor.decided) == (1, False)
    handheld.keys("a right")
    assert handheld.cursor.target == 3 and "CANCEL" in handheld.bar()
    handheld.keys("right")
    assert handheld.cursor.target == 1
    for cancel in ("b", "select"):
        handheld.press(cancel)
        assert not handheld.cursor.choosing and handheld.session.moves == 0
        handheld.press("a")
    handheld.keys("left a right up right a")
    assert handheld.state()["moves"] == ["14", "3f", "56"]


def test_up_and_down_choose_the_length_of_a_run():
    handheld = Handheld()
    handheld.lay(arrange("klondike", ["QD | 6S 5H 4S", "", "9S", *FILL], house_rules=ANY_ON_EMPTY))
    handheld.keys("a down down up a")
    assert handheld.state()["moves"] == ["12:2"]


def test_directions_repeat_while_held_and_moves_do_not():
    handheld = Handheld("klondike")
    handheld.press("right", 600)
    assert handheld.cursor.pile == 4
    handheld.press("b", 2000)
    assert handheld.state()["moves"] == ["d"]
    handheld.lay(arrange("klondike", ["3C 2C AC", "9S", "9D", *FILL]))
    handheld.press("up", 2000)
    assert handheld.state()["moves"] == ["1f"]


@pytest.mark.parametrize(
    ("button", "words"),
    [("a", "NOWHERE"), ("up", "CAN'T GO HOME"), ("select", "NOTHING TO UNDO"), ("b", "TO DRAW")],
)
def test_a_refused_press_shows_every_time_and_changes_nothing(button, words):
    handheld = Handheld(drawing=True)
    handheld.lay(arrange("klondike", ["5C", "8H", "9S", *FILL]))
    before = everything(handheld)
    for _ in range(2):
        still = handheld.picture()
        handheld.tap(button, 30)
        assert handheld.picture() != still
        handheld.wait(300)
        assert words in handheld.bar()
    assert everything(handheld) == before


def test_presses_that_pile_up_behind_a_slow_step_all_count():
    handheld = Handheld("junction")
    for _ in range(30):
        for pressed in (True, False):
            handheld.firmware.set_button("b", pressed)
            handheld.firmware.ms += 40
    handheld.step()
    assert handheld.session.moves == 30


def test_a_bouncing_contact_is_one_press():
    handheld = Handheld("junction")
    for pressed, ms in ((True, 4), (False, 4), (True, 80), (False, 4), (True, 4), (False, 50)):
        handheld.firmware.set_button("b", pressed)
        handheld.wait(ms)
    assert handheld.session.moves == 1


def test_the_winning_move_on_the_last_pass_is_a_win_and_not_a_loss():
    handheld = Handheld()
    handheld.lay(arrange("klondike", stock="KC", home="QC KS KH KD", house_rules=1))
    handheld.keys("b up")
    assert handheld.state()["screen"] == "won"


def test_a_press_is_answered_while_the_coach_thinks():
    handheld = Handheld("junction")
    handheld.firmware.set_button("down", True)
    handheld.step()
    handheld.firmware.set_button("b", True)
    handheld.step()
    assert handheld.session.moves == 1
    handheld.wait(1000)
    assert not handheld.cursor.suggested  # the late answer is to a question no longer asked


def certain_win():
    record = first_win("klondike")
    handheld = Handheld("klondike", record["deal"])
    handheld.skip(moves_of(record)[:-21])
    handheld.make(record["moves"][-21])
    handheld.wait(700)
    assert "FINISH" in handheld.bar()
    return handheld


def test_a_certain_win_finishes_itself_and_one_undo_takes_all_of_it_back():
    handheld = certain_win()
    moves = handheld.session.moves
    for wait in (3000, 200):  # after the win, and half way to it
        handheld.tap("down")
        handheld.wait(wait)
        assert (handheld.state()["screen"] == "won") == (wait == 3000)
        handheld.press("select")
        assert (handheld.showing, handheld.session.moves) == ("table", moves - 1)
        handheld.make(first_win("klondike")["moves"][moves - 1])


def test_the_finish_turns_the_waste_over_free():
    handheld = Handheld()
    handheld.lay(
        arrange("klondike", waste="9C JC", stock="TC", home="8C KS KH KD", columns=["KC", "QC"])
    )
    handheld.keys("b down")
    assert handheld.state()["won"] and handheld.session.table.redeals
    assert handheld.session.points == 50


@pytest.mark.parametrize("button", BUTTON_NAMES)
def test_any_button_during_any_animation_is_safe(button):
    handheld = certain_win()
    deck = all_cards(handheld.session.table)
    handheld.tap("down")
    handheld.tap("left" if button == "select" else button)
    assert handheld.showing == "celebration"
    handheld.wait_out_guard()
    handheld.tap(button)
    assert handheld.showing == ("table" if button == "select" else "won")
    chance = random.Random(button)
    for _ in range(40):
        handheld.tap(chance.choice(BUTTON_NAMES), 30)
        if handheld.session.table.variant.family == "klondike":
            assert all_cards(handheld.session.table) == deck


def test_safe_cards_go_home_only_when_asked_and_undo_with_the_move():
    handheld = Handheld("klondike")  # the first deal has two aces showing
    handheld.press("b")
    assert handheld.state()["moves"] == ["d"]
    handheld.set_option("Auto home")
    handheld.press("b")
    assert sorted(handheld.state()["moves"]) == ["6f", "7f", "d", "d", "wf"]
    handheld.press("select")
    handheld.wait(2000)
    assert handheld.state()["moves"] == ["d"]


def test_a_card_taken_back_is_not_sent_straight_home():
    handheld = Handheld("klondike")
    handheld.set_option("Auto home")
    table = arrange(
        "klondike",
        ["KS | 3S", "KC | 9H", "JD", *FILL],
        stock="2C",
        home="2H 2D AC 2S",
        house_rules=TAKE_BACK,
    )
    handheld.lay(table)
    handheld.make("H1")
    handheld.wait(2000)
    handheld.rebuild()  # as after a cut, or a visit to the other game
    handheld.press("b")
    assert handheld.state()["moves"] == ["H1", "d", "wf"]  # other suits still go
    handheld.make("1f")
    assert handheld.screen.adviser._barred_suits() == 0


def test_the_bar_says_whether_a_will_play_pick_or_draw():
    handheld = Handheld("junction", 7)
    seen = set()
    buttons = "right a b a a down b left left right right right down "
    for button in (buttons * 3).split():
        handheld.press(button)
        said, before = handheld.state()["says"][1], handheld.session.moves
        handheld.press("a")
        played = handheld.state()["moves"][before:]
        if handheld.cursor.choosing:
            done = "A PICK"
        elif played:
            done = "A DRAW" if played == ["d"] else "A PLAY"
        else:
            done = ""
            assert "NOWHERE" in handheld.bar()
        if "FOLLOW" in said:
            assert played
        else:
            assert said.startswith(done) if done else not said.startswith("A ")
            assert said.count("DRAW") <= 1
            seen.add(done)
    assert seen == {"A PLAY", "A PICK", "A DRAW", ""}


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_down_then_a_plays_the_hint_whose_reason_is_on_the_bar(name):
    handheld = Handheld(name, 4)
    while handheld.showing == "table" and handheld.session.moves < 45:
        handheld.press("down", 20)
        if handheld.showing != "table" or not handheld.cursor.suggested:
            break
        coach, moves = handheld.screen.adviser.coach, handheld.session.moves
        hint, variant = coach.hint, handheld.session.table.variant
        assert handheld.cursor.draws() == (hint == DRAW)
        assert handheld.screen.view.bar.message == coach.reason() != b""
        action = "A PLAY" if hint != DRAW else "A DEAL" if variant.deals_rows else "A DRAW"
        assert (action if moves else "A FOLLOW (COUNTS AS HELP)") in handheld.bar()
        handheld.tap("a", 30)
        assert handheld.state()["moves"][moves:] == [move_name(hint, variant)]
    assert handheld.session.moves > 20


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_press_during_motion_finishes_it_and_is_never_lost(name):
    """The same presses, with cards gliding and without, must make the same game."""
    gliding, still, chance = Handheld(name, 3), Handheld(name, 3), random.Random(name)
    still.progress.options[MOTION] = 0
    interrupted = 0
    for _ in range(40):
        moves = legal_moves(still.session.table)
        undo = len(moves) < 2 and still.session.moves or not chance.randrange(6)
        for button in ["select"] if undo else presses_for(still.cursor, chance.choice(moves)):
            moving = gliding.showing == "table" and gliding.screen.view.moving
            interrupted += moving
            for handheld in (gliding, still):
                handheld.tap(button, 30)
            if moving and button in ("left", "right"):
                assert not gliding.screen.view.moving
        if still.showing != "table":
            break
        assert not still.screen.view.moving
        assert gliding.state()["moves"] == still.state()["moves"]
    assert interrupted > 10


def test_a_press_while_cards_go_home_by_themselves_still_counts():
    handheld = Handheld("klondike")
    handheld.turn_on(AUTO_HOME)
    handheld.tap("b", 30)
    handheld.tap("b", 30)
    assert sorted(handheld.state()["moves"]) == ["6f", "7f", "d", "d"]


def test_after_the_first_moves_the_bar_counts_them_against_par():
    handheld, lines = Handheld("junction"), []
    for button in ["b"] * 10 + ["select"] * 6:
        handheld.tap(button)
        handheld.wait(200)
        lines.append(handheld.state()["says"][0].rsplit(" ", 1)[0])
    counts = [f"{moves} MOVES, PAR {handheld.deal.par}" for moves in range(5, 11)]
    assert lines == ["SEL UNDO START MENU"] * 4 + counts + counts[-2::-1] + ["SEL UNDO START MENU"]
    handheld.turn_on(PURIST)
    handheld.skip([DRAW] * 100)
    assert handheld.bar().startswith("104 MOVES 0:")


def test_a_purist_is_shown_no_star_and_no_par():
    handheld = Handheld()
    handheld.press("a")
    assert "★" in handheld.bar() and "PAR" in handheld.bar()
    handheld.set_option("Purist")
    assert handheld.progress.options[PURIST] and handheld.deal.starred
    for _ in ("table", "menu"):
        assert "★" not in handheld.bar() and "PAR" not in handheld.bar()
        handheld.press("start")


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_mashing_buttons_never_raises_and_loses_no_card(name):
    chance = random.Random(name)
    handheld = Handheld(name, board=chance.choice(list(BOARDS.values())))
    buttons = [button for button in BUTTON_NAMES if button in handheld.spec.buttons]
    for _ in range(400):
        handheld.tap(chance.choice(buttons + ["a", "down"]), 900 if chance.random() < 0.03 else 30)
        table = handheld.session.table
        assert all_cards(table) == sorted(table.variant.deck())


def test_the_bar_offers_to_draw_only_while_that_is_possible():
    handheld = Handheld()
    handheld.lay(arrange("golf", ["2S", "9C"], "5H", "3D"))
    assert "B DRAW" in handheld.bar()
    handheld.press("b")
    assert handheld.showing == "table" and "B DRAW" not in handheld.bar()


def test_a_restart_shows_the_fresh_deal_even_if_the_first_moves_are_forgotten():
    handheld = Handheld("klondike", 1)
    fresh = position(handheld.session.table)
    handheld.skip([DRAW] * (HISTORY + 3))
    handheld.pick("Restart this deal", "Yes")
    assert handheld.cursor.table is handheld.session.table
    assert (position(handheld.cursor.table), handheld.session.moves) == (fresh, 0)


@pytest.mark.parametrize("game", ["klondike", "spider-2", "golf", "canfield"])
def test_the_cursor_stays_where_it_was_left_when_a_menu_has_taken_the_tables_place(game):
    handheld = Handheld(game, 1)
    for _ in range(10):
        handheld.press("right")
        pile = handheld.screen.cursor.pile
        handheld.pick("Options")
        handheld.press("start")
        assert handheld.screen.cursor.pile == pile
