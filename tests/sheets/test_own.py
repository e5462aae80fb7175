"""An owner's sheets: on a board's drive, and given to the commands."""

import json

import pytest

from tests.handheld import BOARDS, Handheld, everything
from tests.records import SHEET_NAMES
from tools.cli import main
from tools.sheets import SOURCES, files_in, use_sheets

GRANS = """title = "Gran's game"
family = "freecell"
ranks = "A2345"
columns = 4
cells = 1
deal = "down 1-4, up 1-4 x2"
"""


@pytest.fixture(autouse=True)
def no_sheets_left_behind():
    yield
    use_sheets(())


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "sheets").mkdir()
    path = tmp_path / "sheets" / "Grans.toml"
    path.write_text(GRANS)
    return path


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


def board_with(sheet, *game, **options):
    return Handheld(*game, sheets=files_in(sheet.parent.parent), **options)


def test_the_title_lists_each_sheet_and_each_mistake_and_nothing_else(sheet):
    sheet.with_name("._Grans.toml").write_bytes(b"\0\5\26\7")
    sheet.with_name("notes.txt").write_text("for later")
    sheet.with_name("slip.toml").write_text(GRANS + "draw = 4\n")
    sheet.with_name("golf.toml").write_text(GRANS)
    handheld = board_with(sheet)
    titles = [[entry[1] for entry in family] for family in handheld.screen.families]
    assert titles[2][-2:] == [b"Seahaven Towers", b"Gran's game"]
    assert (titles[-2][0], titles[-1]) == (b"Yukon", [b"golf.toml", b"slip.toml"])
    handheld.keys("left down a")
    assert "slip.toml, line 7: draw must be 1 to 3" in handheld.page_text()
    handheld.press("a")
    handheld.pick("Gran's game")
    assert (handheld.showing, handheld.deal.name) == ("table", "grans")


def test_a_deal_of_an_owners_game_outlasts_a_power_cut_and_its_sheets_absence(sheet):
    handheld = board_with(sheet, "grans")
    handheld.make("d", "d")
    handheld.settle_and_cut()
    before = everything(handheld)
    assert (handheld.deal.name, handheld.session.undoable) == ("grans", 2)
    handheld.start("freecell")
    handheld.wait(2000)
    kept = dict(handheld.sheets)
    handheld.sheets.clear()
    handheld.cut()
    handheld.start("golf")
    handheld.wait(2000)
    handheld.sheets.update(kept)
    handheld.cut()
    handheld.start("grans")
    after = everything(handheld)
    assert after["game"][:5] == before["game"][:5]
    assert after["stats"]["grans"] == before["stats"]["grans"]


def test_an_edited_sheets_deal_is_set_aside_with_a_word_and_its_statistics_stay(sheet):
    handheld = board_with(sheet, "grans")
    handheld.wait(2000)
    handheld.make("d")
    handheld.wait(2000)
    before = everything(handheld)["stats"]
    sheet.write_text(GRANS + "draw = 2\n")
    handheld.cut()
    assert handheld.showing == "notice" and "rules" in handheld.page_text().lower()
    assert everything(handheld)["stats"] == before != {}


def test_the_commands_play_a_sheet(sheet, run, tmp_path):
    assert json.loads(run("deal", "--sheet", sheet, 1, "--json")[1])["hidden"] == [1] * 4
    for command in (("solve", "1-2", "--json"), ("autoplay", "--deals", "1-2")):
        status, out, _ = run(*command, "--sheet", sheet, "--jobs", 1)
        (tmp_path / "won.jsonl").write_text(out.splitlines()[0])
        assert status == 0
        for reader in ("replay", "rescue"):
            status, out, _ = run(reader, tmp_path / "won.jsonl", "--sheet", sheet)
            assert status == 0 and json.loads(out)["won"]
    sheet.write_text(GRANS + "draw = 4\n")
    told = f"patience: {sheet}, line 7: draw must be 1 to 3\n"
    assert run("deal", "--sheet", sheet, 1) == (1, "", told)


@pytest.mark.slow
def test_a_board_uses_a_sheets_book_until_its_rules_change(sheet, run):
    assert run("book", "--sheet", sheet, "--rebuild", "--size", 3, "--jobs", 1)[0] == 0
    assert sorted(path.name for path in sheet.parent.iterdir()) == ["Grans.toml", "grans.bin"]
    deal = int(run("book", "--sheet", sheet, "--list")[1].split()[0])
    assert board_with(sheet, "grans", deal).deal.par >= 20
    sheet.write_text(GRANS + 'build = "same suit"\n')
    edited = board_with(sheet, "grans", deal).deal
    assert not (edited.starred or edited.book_damaged)
    assert "it was made for other rules" in run("book", "--sheet", sheet)[2]


def test_a_shipped_sheet_can_be_given_too(run):
    given = run("deal", "--sheet", SOURCES / "yukon.toml", 1)
    assert given == run("deal", "yukon", 1) and given[0] == 0
    assert run("book", "--sheet", SOURCES / "yukon.toml") == run("book", "yukon")


def rules_pages(name):
    handheld = Handheld(name, board=BOARDS["128x128"])
    handheld.pick("Rules and controls")
    return b" ".join(b" ".join(page[2:]) for page in handheld.screen.pages).decode("latin-1")


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("yukon", ["Any face-up card moves", "Only the king fills a gap", "alternate colours"]),
        ("storehouse", ["from 2 up to ace", "The reserve fills a gap", "There are 3 passes"]),
        ("seahaven", ["is 1 + the free cells.", "Cells: 4", "Home, or to a cell"]),
        ("spiderette", ["king down to ace, leaves", "hold under 7 cards", "Deal, or cancel"]),
    ],
)
def test_the_pages_of_rules_are_written_from_the_sheet(name, phrases):
    assert name in SHEET_NAMES
    text = rules_pages(name)
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert "Nobody has written" not in text
