"""Reference deals and games, and small helpers for looking at tables."""

import json
from pathlib import Path

from game.catalogue import variant_named
from game.engine.cards import ONE_RANK
from game.engine.piles import CELL, COLUMN, SPOT
from game.engine.session import Session
from game.engine.table import new_table
from game.sheets.shipped import SHIPPED as SHIPPED_SHEETS
from tools.notation import move_name, parse_move
from tools.solver.position import legal_moves

DATA = Path(__file__).parent / "data"
# The games of release 2.0.
SHIPPED = [
    *("klondike", "klondike-3", "junction", "junction-8", "junction-pysol"),
    *("freecell", "golf", "tripeaks"),
]
# These must have reference deals, a book and a lesson. A game new to the catalogue need not.
NAMES = [*SHIPPED, "spider-1", "spider-2", "spider-4", "pyramid"]
SHEET_NAMES = [listed[0] for listed in SHIPPED_SHEETS]


def load(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


DEALS = load("pysolfc-deals.jsonl") + load("more-deals.jsonl") + load("big-deals.jsonl")
PYSOL_GAMES = load("pysolfc-games.jsonl") + load("more-games.jsonl") + load("big-games.jsonl")
WINS = [game for game in PYSOL_GAMES + load("junction-wins.jsonl") if game["won"]]


def record_id(record):
    return f"{record['game']}-{record['deal']}"


def first_win(name):
    return next(record for record in WINS if record["game"] == name)


def moves_of(record):
    """A record's moves as integers."""
    table, moves = Session(variant_named(record["game"]), record["deal"]).table, []
    for name in record["moves"]:
        moves.append(parse_move(name, table))
        table.play(moves[-1])
    return moves


def named_moves(table):
    return sorted(move_name(move, table.variant) for move in legal_moves(table))


def pile(table, index):
    return list(table.cards_in(index))


def position(table):
    """Everything that matters about a table, and none of the stale bytes between piles."""
    piles = [pile(table, p) for p in range(table.variant.foundation)]
    return piles, bytes(table.sizes + table.face_down + table.at_home + table.memo), table.redeals


def all_cards(table):
    variant = table.variant
    cards = [card for p in range(variant.foundation) for card in pile(table, p)]
    if variant.has_foundations:
        for card in set(variant.deck()):
            cards += [card] * table.at_home[card]
    return sorted(cards)


def arrange(game, columns=(), waste="", stock="", home="", cells="", house_rules=0):
    """A table laid out to order. `"KS 2H | 9D 8C"` is two cards face down under two face up.

    `game` is a name or a variant, and `columns` also fills TriPeaks' places. The stock is given in
    drawing order, and `home` names the top card of each foundation.
    """
    variant = variant_named(game, house_rules) if isinstance(game, str) else game
    table = new_table(variant)

    def cards(text):
        return bytes(variant.card(*card) for card in text.split())

    def piles(*kinds):
        return [index for index, kind in enumerate(variant.kinds) if kind in kinds]

    for number, text in enumerate(columns):
        down, _, up = text.rpartition("|")
        table.lay(piles(COLUMN, SPOT)[number], cards(down) + cards(up), len(cards(down)))
    for number, card in enumerate(cards(cells)):
        table.lay(piles(CELL)[number], bytes([card]))
    if variant.waste >= 0:
        table.lay(variant.waste, cards(waste))
    if variant.stock >= 0:
        table.lay(variant.stock, cards(stock))
    for top in cards(home):
        for card in range(top, ONE_RANK - 1, -ONE_RANK):
            table.lay_home(card)
    return table
