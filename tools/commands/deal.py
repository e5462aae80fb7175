"""`patience deal`: print the cards of a numbered deal."""

import argparse
import json
from itertools import groupby, zip_longest

from game.catalogue import title_of, variant_named
from game.engine.piles import CELL, COLUMN, NO_PILE, RESERVE, SPOT
from game.engine.table import new_table
from game.rules.sheet_game import SheetGame

from ..arguments import GAME_NAMES, Commands, game_name
from ..deals import deal_number
from ..notation import card_name, pile_names
from ..sheets import add_sheet_option

_CARDS_A_LINE = 14
_HALF_CARD = 3  # characters


def register(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="print the cards of a deal")
    parser.add_argument("game", metavar="NAME", type=game_name, help=", ".join(GAME_NAMES))
    parser.add_argument("deal", metavar="N", type=deal_number)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    add_sheet_option(parser)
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

    columns, spots, cells, reserves = (
        [pile for pile, found in enumerate(variant.kinds) if found == kind]
        for kind in (COLUMN, SPOT, CELL, RESERVE)
    )
    stock, waste = names(variant.stock), names(variant.waste)
    home = sorted(
        card_name(card, variant) for card, count in enumerate(table.at_home) for _ in range(count)
    ) + names(variant.discard)
    if args.json:
        piles: dict[str, object] = {
            "tableau": [names(pile) for pile in columns + spots],
            "stock": stock,
        }
        is_sheet = isinstance(variant, SheetGame)
        if waste or is_sheet or variant.waste == NO_PILE:  # Klondike's and Junction's start empty
            piles["waste"] = waste
        if is_sheet:
            piles["hidden"] = [table.face_down[pile] for pile in columns]
            others = {
                "cells": [names(pile) for pile in cells],
                "reserve": [card for pile in reserves for card in names(pile)],
                "home": home,
            }
            piles |= {key: cards for key, cards in others.items() if cards}
        print(json.dumps({"game": args.game, "deal": args.deal, **piles}))
        return 0
    brackets = " (face-down cards in brackets)" * any(table.face_down)
    print(f"{title_of(args.game).decode()}, deal {args.deal}{brackets}")
    headed = [[f" {pile_names(variant)[pile]}", *shown(pile)] for pile in columns]
    for row in zip_longest(*headed, fillvalue=""):
        print(" ".join(cell.ljust(4) for cell in row).rstrip())
    for _, piles_in_row in groupby(spots, variant.rows.__getitem__):
        line = ""
        for pile in piles_in_row:
            line = line.ljust(_HALF_CARD * variant.xs[pile]) + shown(pile)[0]
        print(line)
    for pile in cells:
        if table.sizes[pile]:
            print(f"Cell {pile_names(variant)[pile]}:", *names(pile))
    for pile in reserves:
        print("Reserve:", *map(str.strip, shown(pile)))
    if home:
        print("Home:", *home)
    if waste:
        print("Waste:", *waste)
    if stock:
        print("Stock, in drawing order:")
    for start in range(0, len(stock), _CARDS_A_LINE):
        print(" " + " ".join(stock[start : start + _CARDS_A_LINE]))
    return 0
