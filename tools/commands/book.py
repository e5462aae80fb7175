"""`patience book`: list the deals proven winnable, print their proofs, or rebuild them."""

import argparse
import io
from contextlib import closing, suppress
from pathlib import Path

from game.book.reader import GRADES, Book
from game.catalogue import variant_named

from .. import ASSETS
from ..arguments import GAME_NAMES, Commands, game_name
from ..book.build import Draft, RankedDraft
from ..book.contents import HIGHEST_DEAL, Contents, pack, unpack
from ..book.grading import GRADE_NAMES, Recipe, recipe_for
from ..book.ranking import SHEET_BOOK_SIZE
from ..deals import deal_number
from ..errors import UserError
from ..records import record
from ..sheets import add_sheet_option, given, is_as_shipped
from ..solver.batch import add_jobs_option, positive_count
from ..solver.position import dealt


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "book",
        help="list or rebuild the deals proven winnable",
        description="Count, list or rebuild the deals proven winnable under the default rules, "
        "or print the proof of one.",
    )
    parser.add_argument(
        "game", type=game_name, nargs="?", metavar="NAME", help="the game (default: every game)"
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--list", action="store_true", help="print the deal numbers, one a line")
    action.add_argument(
        "--proof", type=deal_number, metavar="N", help="print the win of deal N as a JSON record"
    )
    action.add_argument(
        "--rebuild", action="store_true", help="prove the deals again; resumes if interrupted"
    )
    parser.add_argument(
        "--grade", type=str.lower, choices=GRADE_NAMES, help="list only the deals of this grade"
    )
    parser.add_argument(
        "--size",
        type=positive_count,
        metavar="N",
        help="how many deals to prove, rounded up to a multiple of three (default: "
        f"{recipe_for('klondike').size} for klondike and junction, "
        f"{recipe_for('spider-4').size} for spider-4, {SHEET_BOOK_SIZE} for a sheet, "
        f"otherwise {Recipe().size})",
    )
    parser.add_argument(
        "--folder", type=Path, metavar="DIR", help="where the book is (for a sheet: beside it)"
    )
    add_jobs_option(parser)
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    games = [args.game] if args.game else args.sheet_names or GAME_NAMES
    if (args.list or args.proof) and len(games) > 1:
        raise UserError(f"name the game: {', '.join(GAME_NAMES)}")
    if args.grade and not args.list:
        raise UserError("--grade goes with --list")
    if args.size and not args.rebuild:
        raise UserError("--size goes with --rebuild")
    if args.size and args.size > HIGHEST_DEAL:
        raise UserError(f"a book holds only deals up to {HIGHEST_DEAL:,}; choose a smaller --size")
    if args.rebuild:
        _rebuild(games, args.folder, args.size, args.jobs)
    for game in games:
        contents = _read(game, args.folder)
        stars, entries = contents.stars, contents.entries
        if args.proof:
            print(_proof(game, args.proof, contents))
        elif args.grade:
            for entry in entries[GRADE_NAMES.index(args.grade) :: GRADES]:
                print(entry.deal)
        elif args.list:
            print(*stars, sep="\n")
        else:
            print(
                f"{game}: {len(stars):,} proven among deals 1 to {max(stars, default=1):,}; "
                f"{len(entries):,} graded, with their proofs"
            )
    return 0


def _path(game: str, folder: Path | None, writing: bool = True) -> Path:
    if not folder and game in given().paths:
        own = given().book_of(game)
        if writing or own.exists() or not is_as_shipped(game):
            return own
    return (folder or ASSETS / "book") / f"{game}.bin"


def _read(game: str, folder: Path | None) -> Contents:
    path = _path(game, folder, writing=False)
    try:
        contents = unpack(path.read_bytes())
        if contents.fingerprint != variant_named(game).fingerprint:
            raise ValueError("it was made for other rules")
        return contents
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        named = f"--sheet {given().paths[game]}" if game in given().paths else game
        raise UserError(
            f"cannot read {path}: {reason}; `patience book {named} --rebuild` writes it"
        ) from error


def _proof(game: str, deal: int, contents: Contents) -> str:
    book = Book(io.BytesIO(pack(contents)))
    index = book.find(deal)
    if index < 0:
        standing = "can be won, but has no proof in" if book.starred(deal) else "is not in"
        raise UserError(
            f"{game} deal {deal} {standing} the book; `patience solve {game} {deal}` looks for a "
            f"win, and `patience book {game} --list --grade easy` lists deals with proofs"
        )
    table, moves = dealt(variant_named(game), deal), []
    for move in book.proof(index, table):
        table.play(move)
        moves.append(move)
    if not table.is_won():
        raise UserError(
            f"the proof of {game} deal {deal} is damaged; `patience book {game} --rebuild` mends it"
        )
    return record(game, deal, True, moves)


def _rebuild(games: list[str], folder: Path | None, size: int | None, jobs: int) -> None:
    # Drafts replace the books only once all are whole, so a rerun skips the finished games.
    try:
        drafts = [_finished_draft(game, folder, size, jobs) for game in games]
        for draft in drafts:
            stars: list[int] = []
            with suppress(UserError):  # there may be no book to replace, or only a damaged one
                stars = _read(draft.game, folder).stars
            new = _path(draft.game, folder).with_suffix(".new")
            new.write_bytes(pack(draft.contents(stars)))
            new.replace(new.with_suffix(".bin"))
        for draft in drafts:
            draft.path.unlink()
    except OSError as error:
        place = _path(games[0], folder).parent
        raise UserError(f"cannot write the book in {place}: {error.strerror}") from error


def _finished_draft(game: str, folder: Path | None, size: int | None, jobs: int) -> Draft:
    from tqdm import tqdm

    book = _path(game, folder)
    book.parent.mkdir(parents=True, exist_ok=True)
    if fingerprint := variant_named(game).fingerprint:  # so that an edited sheet starts afresh
        path = book.with_suffix(f".{fingerprint}.partial")
        draft: Draft = RankedDraft(game, path, size or SHEET_BOOK_SIZE)
    else:
        draft = Draft(game, book.with_suffix(".partial"), size or recipe_for(game).size)
    done = sum(map(len, draft.by_grade))
    with closing(draft.extend(jobs)) as proofs:
        for _ in tqdm(proofs, game, draft.each * GRADES, initial=done, unit="proof"):
            pass
    if draft.lacking():
        fewest = draft.largest_size() // GRADES
        advice = f"rerun with --size {fewest * GRADES}" if fewest else "see docs/book.md"
        raise UserError(f"only {fewest:,} {game} deals of each grade could be proven; {advice}")
    return draft
