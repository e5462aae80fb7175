"""`patience art`: rebuild the art files from their sources."""

import argparse
from pathlib import Path

from .. import ASSETS
from ..arguments import Commands
from ..errors import UserError


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "art",
        help="rebuild the art from assets/source",
        description="Rebuild the .bin files in assets/ from the pixel grids in assets/source/.",
    )
    parser.add_argument(
        "--preview", type=Path, metavar="DIR", help="also write a PNG contact sheet of each size"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    # Imported here so that other commands start without Pillow.
    from ..art.build import draw
    from ..art.outlines import FILE, outlines_module
    from ..art.preview import contact_sheet
    from ..art.recipes import pack
    from ..art.sizes import DECKS

    # Everything is drawn first, so that a mistake in a source changes no file.
    drawn = [(size, draw(size, ASSETS / "source")) for size in DECKS]
    packed = [pack(pictures, DECKS[size][0]) for size, pictures in drawn]
    try:
        if FILE.read_text("utf-8") != outlines_module():
            FILE.write_text(outlines_module(), "utf-8")
        for (size, pictures), data in zip(drawn, packed, strict=True):
            path = ASSETS / f"{size}.bin"
            fresh = path.is_file() and path.read_bytes() == data
            if not fresh:
                path.write_bytes(data)
            print(f"{size}: {'up to date' if fresh else 'wrote ' + path.name}")
            if args.preview:
                args.preview.mkdir(parents=True, exist_ok=True)
                contact_sheet(size, pictures).save(args.preview / f"{size}.png")
    except OSError as error:
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from error
    return 0
