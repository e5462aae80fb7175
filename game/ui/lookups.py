"""What screens need from the catalogue, the books and the save's other games.

The code that finds these things is as large as a screen's. So each function here is a route's
`lookup`, which runs first, and a small board unloads that code before it loads the screen's. Each
takes the arguments of the `Open`, and returns those of the screen.
"""

from game.engine.session import Session
from game.portable import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from game.engine.table import Table
    from game.engine.variant import Variant
    from game.progress.options import Option
    from game.progress.progress import Progress
    from game.second_chance.search import WinSearch
    from game.ui.context import Context


def _look_at(context: "Context", name: str) -> "tuple[Progress, Variant, bytes]":
    """A game's progress, rules and title. With no name, they are those of the deal in hand."""
    progress, deal = context.progress, context.progress.deal
    if name in ("", deal.name):
        return progress, deal.session.table.variant, deal.title
    from game.catalogue import title_of, variant_named
    from game.save.rooms import Rooms

    return Rooms(context.store, progress).look_at(name), variant_named(name), title_of(name)


def for_title(
    context: "Context", pointed: str = ""
) -> "tuple[list[list[tuple[str, bytes, bytes]]], list[str], str]":
    """Each family's games, as names, titles and summaries; and the mistakes in any sheets."""
    from game.catalogue import families

    mistakes: "list[str]" = []
    listed = [
        [(game.name, game.title, game.summary) for game in family.games]
        for family in families(mistakes)
    ]
    return listed, mistakes, pointed


def for_statistics(
    context: "Context", name: str = "", onward: int = 0
) -> "tuple[Progress, Variant, bytes]":
    """Of the game that is so many places `onward` from the named one."""
    if onward:
        from game.catalogue import games

        names = [game.name for game in games()]
        name = names[(names.index(name) + onward) % len(names)]
    return _look_at(context, name)


def for_medals(context: "Context", name: str) -> "tuple[Progress, Variant, bytes, int]":
    from game.book.reader import open_book

    progress, variant, title = _look_at(context, name)
    book = open_book(context.hardware.open, variant)
    if book:
        book.file.close()
    return progress, variant, title, book.size if book else 0


def for_options(context: "Context", name: str = "") -> "tuple[list[Option], list[int]]":
    """Those that a game offers, and how many values each has there."""
    from game.progress.options import OPTIONS, choices_in

    variant = _look_at(context, name)[1]
    options = [option for option in OPTIONS if choices_in(variant, option) > 1]
    return options, [choices_in(variant, option) for option in options]


def for_help(context: "Context", name: str) -> "tuple[Variant, bytes]":
    return _look_at(context, name)[1:]


def for_lesson(context: "Context", name: str) -> "tuple[Variant, Variant]":
    """The game, and the usual one of its family, on whose table it is taught."""
    from game.catalogue import family_of, variant_named

    variant, family = variant_named(name), family_of(name).games
    usual = family[0].name if family else name
    return variant, variant if name == usual else variant_named(usual)


def for_watching(
    context: "Context", line: "Sequence[int]" = ()
) -> "tuple[Session, Iterator[int], int, bool]":
    """A second chance's line follows the player's moves. With none, the book's proof is shown."""
    deal, own = context.progress.deal, context.progress.deal.session
    if line:
        session = Session(own.table.variant, 0, len(line) + 1)
        session.table.copy_from(own.table)
        session.points = own.points
        return session, iter(line), len(line), False
    session, proof = _proof(context, deal.par + 1)
    return session, proof, deal.par, True


def for_second_chance(
    context: "Context", first_round: int = 0
) -> "tuple[type[WinSearch], tuple[Table, Iterator[int]], int]":
    from game.catalogue import search_of

    variant = context.progress.deal.session.table.variant
    search_class = search_of(variant)
    session, proof = _proof(context, 0)
    return search_class, (session.table, proof), first_round


def _proof(context: "Context", history: int) -> "tuple[Session, Iterator[int]]":
    """The deal in hand afresh, with no house rules, and the book's moves to play on it."""
    from game.book.reader import read_proof
    from game.catalogue import variant_named

    deal = context.progress.deal
    variant = deal.session.table.variant
    if variant.house_rules:
        variant = variant_named(deal.name)
    session = Session(variant, deal.session.deal, history)
    return session, read_proof(context.hardware.open, deal.proof, session.table)
