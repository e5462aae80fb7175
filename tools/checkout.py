"""Noticing that this is an installed copy of the game, run in a checkout that has changed."""

from pathlib import Path

from . import DRIVE


def ignored_checkout() -> Path | None:
    """The checkout that holds the working folder, if it has code or art that this copy lacks."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "tools" / "run.py").is_file() and (folder / "game" / "main.py").is_file():
            return folder if folder != DRIVE and _game_in(folder) != _game_in(DRIVE) else None
    return None


def _game_in(folder: Path) -> dict[Path, bytes]:
    paths = (*folder.glob("game/**/[!.]*.py"), *folder.glob("assets/**/[!.]*"))
    return {path.relative_to(folder): path.read_bytes() for path in paths if path.is_file()}
