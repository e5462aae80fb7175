"""`patience deal`: print the cards of a numbered deal."""

import argparse
import json
from itertools import groupby, zip_longest

from game.catalogue import title_of, variant_named
from game.engine.piles import COLUMN, NO_PILE, SPOT
from game.engine.table import new_table

from ..arguments import GAME_NAMES, Commands, game_name
from ..deals import deal_number
from ..notation import card_name, pile_names

_CARDS_A_LINE = 14
_HALF_CARD = 3  # characters


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="print the cards of a deal")
    parser.add_argument("game", metavar="NAME", type=game_name, help=", ".join(GAME_NAMES))
    parser.add_argument("deal", metavar="N", type=deal_number)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    variant = variant_named(args.game)
    table = new_table(variant)
    table.deal(args.deal)

    def names(pile: int) -> list[str]:
        cards = b"" if pile == NO_PILE else table.cards_in(pile)
        return [card_name(card, variant) for card in cards]

    def shown(pile: int) -> list[str]:
        hidden = table.face_down[pile]
        return [f"[{card}]" if i < hidden else f" {card}" for i, card in enumerate(names(pile))]

    columns, spots = (
        [pile for pile, found in enumerate(variant.kinds) if found == kind]
        for kind in (COLUMN, SPOT)
    )
    stock, waste = names(variant.stock), names(variant.waste)
    if args.json:
        piles: dict[str, object] = {
            "tableau": [names(pile) for pile in columns + spots],
            "stock": stock,
        }
        if waste or variant.waste == NO_PILE:  # Klondike's and Junction's always start empty
            piles["waste"] = waste
        print(json.dumps({"game": args.game, "deal": args.deal, **piles}))
        return 0
    brackets = " (face-down cards in brackets)" * bool(variant.deal_down)
    print(f"{title_of(args.game).decode()}, deal {args.deal}{brackets}")
    headed = [[f" {pile_names(variant)[pile]}", *shown(pile)] for pile in columns]
    for row in zip_longest(*headed, fillvalue=""):
        print(" ".join(cell.ljust(4) for cell in row).rstrip())
    for _, piles_in_row in groupby(spots, variant.rows.__getitem__):
        line = ""
        for pile in piles_in_row:
            line = line.ljust(_HALF_CARD * variant.xs[pile]) + shown(pile)[0]
        print(line)
    if waste:
        print("Waste:", *waste)
    if stock:
        print("Stock, in drawing order:")
    for start in range(0, len(stock), _CARDS_A_LINE):
        print(" " + " ".join(stock[start : start + _CARDS_A_LINE]))
    return 0
