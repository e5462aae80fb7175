"""`patience rescue`: the board's second chance, for recorded games."""

import argparse
from collections.abc import Iterator
from typing import Any

from game.book.reader import covers, open_book
from game.catalogue import search_of, variant_named
from game.coach.workspace import new_workspace
from game.engine.session import HISTORY, Session
from game.second_chance.rounds import SecondChance

from ..arguments import Commands
from ..records import Record
from ..sheets import add_sheet_option, open_on_drive
from ..solver.position import dealt
from .replay import for_each_record


def register(commands: Commands) -> None:
    text = "find the latest position of each recorded game from which a win can be proved"
    parser = commands.add_parser("rescue", help=text, description=text)
    parser.add_argument("file", metavar="FILE", help="JSON records; - for standard input")
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return for_each_record(args.file, _rescue)


def _rescue(record: Record) -> dict[str, Any]:
    variant = record.variant
    session = Session(variant, record.deal, max(HISTORY, len(record.moves)))
    for move in record.moves:
        session.play(move)
    chance = SecondChance(session, new_workspace(), search_of(variant))
    while chance.work():
        pass
    if chance.kept < 0:
        chance.fall_back(_proof(record))
    if chance.kept < 0:
        return {"kept": None}
    record.moves[chance.kept :] = chance.line
    record.won = True
    return {"kept": chance.kept}


def _proof(record: Record) -> Iterator[int]:
    """The book's win, if it has one for these rules."""
    book = open_book(open_on_drive, record.variant) if covers(record.variant) else None
    if not book:
        return
    with book.file:
        index = book.find(record.deal)
        if index >= 0:
            table = dealt(variant_named(record.variant.name), record.deal)
            for move in book.proof(index, table):
                table.play(move)
                yield move
