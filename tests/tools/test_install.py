"""`patience flash`, on folders that stand for drives."""

import errno
import itertools
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.boards.hardware import ESP32, RP2
from game.save.sizes import SLOTS, file_size
from tests.tools.drives import KB, bundle, contents, flash, limit, make_drive, older, put
from tools import ASSETS
from tools.cli import main
from tools.errors import UserError
from tools.install import mpy, writing
from tools.install.contents import art_size, art_sizes
from tools.install.drives import read_drive
from tools.install.ledger import LIST, digest
from tools.install.set_aside import RECORD
from tools.specs import EXAMPLE_SETTINGS

pytestmark = pytest.mark.usefixtures("quick_disk")
SAVE = "patience.sav"
RICH_TEXT = "{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 PATIENCE_DISPLAY "


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture(scope="module")
def fresh(tmp_path_factory, quick_disk):
    """The files of a PyBadge after its first install."""
    drive = make_drive(tmp_path_factory.mktemp("fresh"))
    assert flash(drive) == 0
    return contents(drive)


@pytest.fixture
def writes(monkeypatch):
    names, write = [], writing._write

    def recorded(root, name, *rest, **options):
        names.append(name)
        write(root, name, *rest, **options)

    monkeypatch.setattr(writing, "_write", recorded)
    return names


def without_record(drive):
    """Of a drive on which something has been set aside."""
    files = contents(drive)
    del files[RECORD]
    return files


def sources(drive):
    return [name for name in contents(drive) if name.endswith(".py") and "/" in name]


def sizes(drive):
    return {art_size(name) for name in contents(drive)} - {None}


def test_it_copies_what_the_board_needs_with_code_py_last_and_then_only_changes(drive, writes):
    assert flash(drive) == 0
    files = contents(drive)
    assert [name for name in writes if name in files][-1] == "code.py"
    assert {"game/main.mpy", "boot.py"} <= set(files)
    assert sum(name.startswith("game/") and "LICENSE" in name for name in files) >= 2
    assert not [path for path in (drive / "game").iterdir() if path.is_dir()]
    assert not sources(drive) and sizes(drive) == {(160, 128)}
    assert all(data[:2] == b"C\x06" for name, data in files.items() if name.endswith(".mpy"))
    assert files[SAVE] == bytes(file_size(152))
    writes.clear()
    assert flash(drive) == 0 and not writes
    (drive / "game/main.mpy").unlink()
    assert flash(drive) == 0 and contents(drive) == files
    assert [name for name in writes if name in files] == ["game/main.mpy"]


def test_a_dry_run_shows_the_plan_and_touches_nothing(drive, capsys):
    before = contents(drive), drive.stat().st_mtime_ns
    assert flash(drive, "--dry-run") == 0
    assert capsys.readouterr().out.endswith("copy code.py\n")
    assert (contents(drive), drive.stat().st_mtime_ns) == before


@pytest.mark.slow
@pytest.mark.parametrize("precompiled", [False, True])
def test_updating_an_install_leaves_nothing_of_it_but_the_save(drive, fresh, capsys, precompiled):
    old = older(precompiled)
    save = b"games and statistics".ljust(file_size(3), b"\0")
    put(drive, old | {SAVE: save, "game/main/.DS_Store": b"finder"})
    assert flash(drive) == 0 and ".bak" not in capsys.readouterr().out
    assert contents(drive) == fresh | {SAVE: save.ljust(len(fresh[SAVE]), b"\0")}
    assert all(any(path.iterdir()) for path in drive.glob("*/**/*") if path.is_dir())


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["no digests", "no list", "copied over by hand"])
def test_an_install_that_its_list_does_not_cover_is_refused_until_it_is_deleted(
    drive, fresh, capsys, trouble
):
    old = older()
    del old[LIST]
    on_top = {
        "no digests": {LIST: "\n".join(old).encode()},
        "no list": {},
        "copied over by hand": fresh,
    }
    put(drive, old | on_top[trouble] | {SAVE: b"saved"})
    before = contents(drive)
    for run in (flash, lambda drive: bundle(drive, "pybadge")):
        assert run(drive) == 1 and contents(drive) == before
        [said] = capsys.readouterr().err.splitlines()
        assert "Delete its game and assets" in said and f"Keep {SAVE}" in said
    for folder in ("game", "assets"):
        shutil.rmtree(drive / folder)
    assert flash(drive) == 0 and (fresh | {SAVE: b"saved"}).items() <= contents(drive).items()


def test_an_owners_own_game_and_assets_folders_are_no_reason_to_refuse(drive, fresh):
    theirs = {f"assets/sprite{number}.bmp": b"BM" for number in range(50)}
    theirs |= {"game/tetris.py": b"blocks"}
    put(drive, theirs)
    assert flash(drive) == 0 and contents(drive) == fresh | theirs


@pytest.mark.parametrize("installed", ["older", "fresh"])
def test_edited_and_foreign_files_are_kept_and_named(drive, fresh, capsys, installed):
    files = older() if installed == "older" else fresh
    art = next(name for name in files if art_size(name))
    in_the_way = {
        "code.py": files["code.py"] + b"print('mine')\n",
        art: files[art][:20],  # cutting a file short is an edit too
        "game/main.py": b"my main",
        "game/__init__.py": b"my package",
        "boot.py": b"boot",
    }
    beside = {
        "settings.toml": b"A=1",
        "game/tetris.py": b"blocks",
        "lib/neopixel.mpy": b"lights",
        "lib/adafruit_display_text/bitmap_label.mpy": b"another label",
        "._tetris.py": b"not ours",
    }
    put(drive, files | in_the_way | beside)
    assert flash(drive) == 0
    kept = {f"{name}.bak": data for name, data in in_the_way.items()}
    assert without_record(drive) == fresh | beside | kept
    said = capsys.readouterr().out
    assert all(f"Your {name} is kept as {name}.bak" in said for name in in_the_way)
    put(drive, {"code.py": b"again"})
    assert flash(drive) == 0
    assert without_record(drive) == fresh | beside | kept | {"code.py.bak2": b"again"}


def test_a_folder_of_the_users_that_would_hide_a_module_is_kept_whole(drive, fresh):
    put(drive, older() | {"game/main/mine.py": b"mine"})
    assert flash(drive) == 0
    assert without_record(drive) == fresh | {"game/main.bak/mine.py": b"mine"}


def test_no_list_can_make_it_remove_files_outside_the_games_folders(drive, fresh):
    theirs = {"settings.toml": b"A=1", SAVE: b"saved", "notes.txt": b"notes"}
    lines = [
        f"{up}{name} {digest(data)}\n" for name, data in theirs.items() for up in ("", "game/../")
    ]
    put(drive, fresh | theirs | {LIST: fresh[LIST] + "".join(lines).encode() + b"\xff\0\n"})
    assert flash(drive) == 0 and contents(drive) == fresh | theirs


def test_a_bundles_blank_save_gives_way_to_the_save_itself(drive, fresh):
    put(drive, {"patience.new": bytes(file_size(8))})
    assert flash(drive) == 0 and contents(drive) == fresh


def test_a_macs_companions_of_our_files_and_folders_go(drive, fresh):
    litter = ("._code.py", "._game", "game/._main.mpy", f"._{SAVE}")
    put(drive, fresh | dict.fromkeys(litter, bytes(4096)))
    assert flash(drive) == 0 and contents(drive) == fresh


@pytest.mark.slow
@pytest.mark.parametrize("survivors", [0, 1, 30, -2, -1])
def test_an_interrupted_update_is_mended_by_the_next(tmp_path, monkeypatch, writes, survivors):
    whole, broken = make_drive(tmp_path / "whole"), make_drive(tmp_path / "broken")
    for drive in (whole, broken):
        put(drive, older(precompiled=True) | {SAVE: b"saved"})
    flash(whole)
    left, write = [survivors % len(writes)], writing._write

    def failing(root, name, data, *_):
        left[0] -= 1
        write(root, name, data[:7] if left[0] < 0 else data)
        if left[0] < 0:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(writing, "_write", failing)
        assert flash(broken) == 1
    assert flash(broken) == 0 and contents(broken) == contents(whole)


def mounted(monkeypatch, *places):
    partitions = [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in places]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: partitions)


def test_the_bar_moves_only_as_the_drive_takes_each_piece(drive, monkeypatch):
    events = []
    monkeypatch.setattr(os, "fsync", lambda _: events.append("waited"))
    monkeypatch.setattr(writing.tqdm, "update", lambda _, size: events.append(size))
    assert flash(drive) == 0
    steps = [(before, size) for before, size in itertools.pairwise(events) if size != "waited"]
    assert all(before == "waited" and size <= 32 * KB for before, size in steps)
    written = {name: data for name, data in contents(drive).items() if name != LIST}
    del written["boot_out.txt"]
    assert sum(size for _, size in steps) == sum(map(len, written.values()))


def test_the_drive_is_found_by_its_label_or_on_windows_by_its_contents(
    tmp_path, drive, monkeypatch, capsys
):
    lettered = make_drive(tmp_path / "E")
    for place in ((drive, "vfat"), (drive, "msdos"), (lettered, "FAT"), (lettered, "9p")):
        mounted(monkeypatch, (tmp_path, "ext4"), (tmp_path, "FAT32"), place)
        assert flash("--dry-run") == 0 and str(place[0]) in capsys.readouterr().out
    mounted(monkeypatch, (drive, "vfat"), (lettered, "FAT"))
    assert flash() == 1 and "2 drives" in capsys.readouterr().err
    mounted(monkeypatch, (tmp_path, "ext4"))
    assert flash() == 1 and "no CIRCUITPY drive" in capsys.readouterr().err
    mounted(monkeypatch, (tmp_path, "drvfs"))
    assert flash() == 1 and "Under WSL, mount it" in capsys.readouterr().err


def pico(drive, old="", new="", board="raspberry_pi_pico"):
    make_drive(drive, board)
    (drive / "settings.toml").write_text(EXAMPLE_SETTINGS.replace(old, new))


def write_protected(drive, monkeypatch):
    """As on Windows, where the folder's permissions look normal."""
    real = Path.open

    def refusing(path, mode="r", *rest, **options):
        if path.is_relative_to(drive) and not mode.startswith("r"):
            raise PermissionError(errno.EACCES, "The media is write protected")
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", refusing)


TROUBLES = {
    "not a CircuitPython board": lambda drive, _: (drive / "boot_out.txt").unlink(),
    "press the board's reset": lambda drive, _: (drive / "boot_out.txt").write_text(""),
    "needs 9 or later": lambda drive, _: make_drive(drive, version="8.2.10"),
    "read-only": lambda drive, _: drive.chmod(0o555),
    "reset button": write_protected,
    "too full": lambda drive, patch: limit(patch, drive, 150 * KB),
    "settings.toml": lambda drive, _: make_drive(drive, "meowbit_v121"),
    "PATIENCE_SIZE": lambda drive, _: pico(drive, "160x128", "big"),
    "PATIENSE": lambda drive, _: pico(drive, "PATIENCE", "PATIENSE"),
    "GP99": lambda drive, _: pico(drive, "GP16", "GP99"),
    "GP25": lambda drive, _: pico(drive, "GP16", "GP25", "raspberry_pi_pico_w"),
    "plain text": lambda drive, _: pico(drive, "PATIENCE_DISPLAY ", RICH_TEXT),
    "BUTTON_Q": lambda drive, _: pico(drive, "GP16", "BUTTON_Q", "hack_club_sprig"),
    "in the way": lambda drive, _: (drive / "game").write_text("a file"),
}


@pytest.mark.slow
@pytest.mark.parametrize("message", TROUBLES)
def test_trouble_is_explained_before_anything_is_written(drive, monkeypatch, capsys, message):
    TROUBLES[message](drive, monkeypatch)
    before = contents(drive)
    assert flash(drive) == 1
    assert message in capsys.readouterr().err and contents(drive) == before


@pytest.mark.parametrize(
    ("board", "pin"), [("raspberry_pi_pico", "A0"), ("raspberry_pi_pico2", "GP25"), ("other", "D9")]
)
def test_every_name_that_a_board_has_for_a_pin_is_accepted(drive, board, pin):
    pico(drive, "GP16", pin, board)
    assert flash(drive, "--dry-run") == 0


def test_doubtful_settings_get_warnings_and_the_game_all_the_same(drive, capsys):
    pico(drive, "PATIENCE_ROTATION", "ROTATION")
    for flags in (["--dry-run"], []):
        assert flash(drive, *flags) == 0
        said = capsys.readouterr().out
        assert "write PATIENCE_ROTATION" in said and "cannot show all of 160x128" in said
    assert "code.py" in contents(drive)


@pytest.mark.parametrize("name", ["settings.toml.txt", "Settings.txt", "settings.toml.rtf"])
def test_settings_under_an_editors_name_for_them_are_noticed(drive, capsys, name):
    put(drive, {name: EXAMPLE_SETTINGS.encode(), "settings.toml": b""})
    for board, status in (("raspberry_pi_pico", 0), ("other", 1)):
        assert flash(make_drive(drive, board), "--dry-run") == status
        assert f"does not read {name}" in "".join(capsys.readouterr())


def test_a_sprig_gets_the_art_for_a_screen_of_its_owners_or_says_what_it_ignores(drive, capsys):
    pico(drive, "160x128", "128x128", "hack_club_sprig")
    assert read_drive(drive).screen == (128, 128)
    pico(drive, "PATIENCE_BUTTONS", "#", "hack_club_sprig")
    assert read_drive(drive).screen is None and "Sprig ignores" in read_drive(drive).advice


def test_a_pico_needs_no_display_in_its_settings_if_its_owners_boot_py_may_make_one(drive):
    pico(drive, EXAMPLE_SETTINGS.partition("PATIENCE_BUTTONS")[0])
    with pytest.raises(UserError, match="PATIENCE_DISPLAY is missing"):
        read_drive(drive)
    put(drive, {"boot.py": b"import my_display"})
    assert flash(drive) == 0
    with pytest.raises(UserError, match="PATIENCE_DISPLAY is missing"):
        read_drive(drive)  # the game's own makes none
    put(drive, {"own_boot.py": b"import my_display"})
    assert read_drive(drive).screen is None


@pytest.mark.parametrize(("system", "chip"), [("ESP32S3", ESP32), ("rp2350a", RP2)])
def test_a_home_made_board_gets_the_save_file_that_its_chip_wants(drive, system, chip):
    pico(drive, board="other")
    boot_out = drive / "boot_out.txt"
    boot_out.write_text(boot_out.read_text().replace("A board", f"One with Wi-Fi with {system}"))
    assert flash(drive) == 0 and (drive / SAVE).stat().st_size == file_size(SLOTS[chip])


@pytest.mark.slow
def test_a_pico_w_is_flashed_before_it_has_settings_and_again_after(drive, monkeypatch, capsys):
    make_drive(drive, "raspberry_pi_pico_w", "9.2.4")
    free = limit(monkeypatch, drive, 508 * KB)
    assert flash(drive) == 0 and free() >= 16 * KB
    said = capsys.readouterr().out
    assert "PATIENCE_BUTTONS" in said and (160, 128) in sizes(drive)
    assert ("no room for the art for" in said) == (sizes(drive) != art_sizes())
    settings = EXAMPLE_SETTINGS.replace("160x128", "320x240").lower().replace("\n", "\r\n")
    put(drive, {"settings.toml": settings.encode()})
    assert flash(drive) == 0 and sizes(drive) == {(160, 128)} and free() >= 8 * KB
    assert "no room for the art for 320x240. Smaller art fills" in capsys.readouterr().out
    assert len(contents(drive)[SAVE]) >= file_size(2)


@pytest.mark.slow
def test_without_settings_a_crowded_drive_gets_the_smaller_art(drive, monkeypatch, capsys):
    limit(monkeypatch, make_drive(drive, "raspberry_pi_pico"), 500 * KB)
    assert flash(drive) == 0 and sizes(drive) == {(128, 128), (160, 128)}
    assert "no room for the art for 240x240 and 320x240" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(("board", "size"), [("pajenicko_picopad", 508), ("deshipu_ugame_s3", 960)])
def test_a_small_drive_gets_the_game_and_a_save_and_is_not_filled(
    drive, monkeypatch, capsys, board, size
):
    free = limit(monkeypatch, make_drive(drive, board), size * KB)
    assert flash(drive) == 0 and free() >= 16 * KB
    assert len(contents(drive)[SAVE]) >= file_size(8)
    assert flash(drive) == 0 and capsys.readouterr().out.endswith("Up to date.\n")


def test_books_are_cut_only_as_far_as_needed_and_grow_back(drive, fresh, monkeypatch, capsys):
    def books():
        return sum(len(data) for name, data in contents(drive).items() if "/book/" in name)

    whole = sum(path.stat().st_size for path in (ASSETS / "book").iterdir())
    put(drive, fresh | {SAVE: bytes(file_size(8))})
    spare = limit(monkeypatch, drive, 1024 * KB)()
    # The installer leaves more than this free, so this takes the room of some of the proofs.
    put(drive, {"photo.jpg": bytes(spare - 4 * KB)})
    assert flash(drive) == 0 and "% of their proofs" in capsys.readouterr().out
    assert whole // 3 < books() < whole
    (drive / "photo.jpg").unlink()
    assert flash(drive) == 0 and books() == whole and ".bak" not in capsys.readouterr().out


def test_source_and_precompiled_installs_replace_each_other(drive):
    assert flash(make_drive(drive, "hack_club_sprig"), "--source") == 0
    assert "game/main.py" in sources(drive)
    assert flash(drive, "--mpy-cross", mpy.pip_compiler()) == 0 and not sources(drive)
    assert flash(drive, "--source") == 0
    assert not [name for name in contents(drive) if name.endswith((".mpy", ".bak"))]


def test_source_is_used_with_a_message_where_precompiling_cannot_be(drive, monkeypatch, capsys):
    assert flash(make_drive(drive, "hack_club_sprig", "12.0.0")) == 0 and sources(drive)
    assert "Using source, because CircuitPython 12" in capsys.readouterr().out
    monkeypatch.setattr(mpy, "pip_compiler", lambda: None)
    assert flash(make_drive(drive, "hack_club_sprig")) == 0 and sources(drive)
    assert "Using source, because mpy-cross 1.23 is not" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    "board", ["pybadge", "seeeduino_wio_terminal", "pimoroni_picosystem", "raspberry_pi_pico_w"]
)
def test_source_is_refused_where_it_cannot_play(drive, tmp_path, monkeypatch, capsys, board):
    put(make_drive(drive, board), {"settings.toml": EXAMPLE_SETTINGS.encode()})
    before = contents(drive)
    assert flash(drive, "--source") == 1 and "Leave out --source" in capsys.readouterr().err
    monkeypatch.setattr(mpy, "pip_compiler", lambda: None)
    assert flash(drive) == 1 and contents(drive) == before
    assert "too little memory" in capsys.readouterr().err
    assert bundle(tmp_path / "game.zip", board) == 1 and not (tmp_path / "game.zip").exists()


@pytest.mark.parametrize("version", ["9.1.1", "10.0.1", "10.1.0", "11.0.0-alpha.2"])
def test_each_known_firmware_gets_precompiled_files_and_a_faulty_one_a_warning(
    drive, fresh, capsys, version
):
    put(drive, fresh)
    assert flash(make_drive(drive, version=version)) == 0 and not sources(drive)
    assert ("10.1 or later" in capsys.readouterr().out) == (version == "10.0.1")


def test_a_bootloaders_drive_is_told_from_any_other(tmp_path, monkeypatch, capsys):
    put(tmp_path, {"INFO_UF2.TXT": b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"})
    mounted(monkeypatch, (tmp_path, "vfat"))
    for words in ((), (tmp_path,)):
        assert flash(*words) == 1 and "Install CircuitPython first" in capsys.readouterr().err
    assert list(contents(tmp_path)) == ["INFO_UF2.TXT"]


def compiler(tmp_path, header):
    path = tmp_path / f"mpy-cross-{header.hex()}"
    path.write_text(
        f"#!{shutil.which('sh')}\nprintf '{header[:1].decode()}\\{header[1]}' > \"$4\"\n"
    )
    path.chmod(0o755)
    return path


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compiler is a script")
def test_a_given_compiler_must_suit_the_firmware(drive, tmp_path, capsys):
    before = contents(drive)
    for program, message in (
        (compiler(tmp_path, b"M\6"), "MicroPython's"),
        (compiler(tmp_path, b"C\5"), "does not compile for CircuitPython 9 to 11"),
        ("absent", "cannot run"),
    ):
        assert flash(drive, "--mpy-cross", program) == 1
        assert message in capsys.readouterr().err and contents(drive) == before
    for version, header in (("9.1.1", b"C\6"), ("12.0.0", b"C\7")):
        make_drive(drive, version=version)
        assert flash(drive, "--mpy-cross", compiler(tmp_path, header)) == 0
        assert contents(drive)["game/main.mpy"] == header and not sources(drive)


@pytest.mark.slow
def test_the_benchmark_can_be_installed_in_a_bundles_folder(tmp_path):
    assert main(["bundle", str(tmp_path), "--board", "pybadge"]) == 0
    assert main(["bench", "--board-drive", str(tmp_path)]) == 0
    assert b"bench" in contents(tmp_path)["code.py"] and "game/main.mpy" in contents(tmp_path)


def test_the_benchmark_is_installed_and_flash_puts_the_game_back(drive, fresh):
    put(drive, fresh)
    assert main(["bench", "--board-drive", str(drive)]) == 0
    assert contents(drive)["code.py"] != fresh["code.py"]
    assert flash(drive) == 0 and contents(drive) == fresh
