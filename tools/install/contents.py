"""Which files a board needs, and what is in them."""

import re
from collections.abc import Iterable, Mapping

from game.ui.gfx.finding import LARGE_ART_BYTES, art_choices

from .. import ASSETS, DRIVE
from ..specs import HOME_MADE, LEAST_FREE_BYTES, SPECS
from .link import link
from .modules import code_for, description_of, runs_cpython
from .mpy import Files, precompile, thinned

Size = tuple[int, int]

SMALL_ART = (160, 128)
_SIZE_IN_NAME = re.compile(r"(\d+)x(\d+)")


def files_for(
    board: str,
    screen: Size | None = None,
    *,
    source: bool = False,
    extra: Mapping[str, str] | None = None,
) -> Files:
    """A board's files by their paths on the drive, linked and precompiled unless `source` is set.

    A home-made board whose screen is not given gets the art for every size. `extra` holds more
    Python sources by path, and may replace code.py; those that code.py can reach are included.
    """
    screen = screen or SPECS[board].screen or (description_of(board).panel or {}).get("size")
    # Another build of its firmware, or an owner's boot.py, may leave a board less than is usual.
    memories = (SPECS[board].free_bytes, LEAST_FREE_BYTES)
    files = code_for(board, extra or {}) | _assets_for(screen, memories)
    return files if source or runs_cpython(board) else compiled_for(board, files)


def compiled_for(
    board: str, source: Files, compiler: str | None = None, any_format: bool = False
) -> Files:
    """Line numbers take 3 KB at a table, which a board too small for the large art cannot spare."""
    files = precompile(link(source), compiler, any_format)
    return thinned(files) if _may_be_too_small(board, source) else files


def _may_be_too_small(board: str, files: Files) -> bool:
    if board in SPECS and board != HOME_MADE:
        return SPECS[board].free_bytes < LARGE_ART_BYTES
    return has_large_art(files)  # a home-made board's memory is not known


def has_large_art(files: Files) -> bool:
    return any(size > SMALL_ART for size in art_sizes_in(files))


def linked_source_for(board: str, screen: Size | None = None) -> Files:
    """What is precompiled for a board: the same bundles, as text that CPython can run too."""
    return link(files_for(board, screen, source=True))


def art_size(name: str) -> Size | None:
    """The screen size in an asset's path. An asset without one is for every screen."""
    found = _SIZE_IN_NAME.search(name)
    return (int(found[1]), int(found[2])) if found else None


def art_sizes() -> set[Size]:
    return art_sizes_in(_assets())


def art_sizes_in(names: Iterable[str]) -> set[Size]:
    return {size for name in names if (size := art_size(name))}


def _assets() -> list[str]:
    paths = (path for path in ASSETS.rglob("[!.]*") if not path.is_relative_to(ASSETS / "source"))
    return sorted(path.relative_to(DRIVE).as_posix() for path in paths if path.is_file())


def _assets_for(screen: Size | None, memories: tuple[int, ...]) -> Files:
    sizes = art_sizes()
    if screen:
        sizes = {art_choices(*screen, free_bytes)[0][:2] for free_bytes in memories}
    wanted = (name for name in _assets() if art_size(name) in (None, *sizes))
    return {name: (DRIVE / name).read_bytes() for name in wanted}
