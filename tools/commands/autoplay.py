"""`patience autoplay`: play deals by the board's own hints."""

import argparse
import sys
from contextlib import closing
from functools import partial

from ..arguments import Commands, game_name
from ..deals import deal_list
from ..records import record
from ..sheets import add_sheet_option
from ..solver.batch import add_jobs_option, each_deal
from ..solver.hints import follow_hints


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "autoplay",
        help="play deals by following the hints",
        description="Follow the board's hints to the end of each deal, and print one JSON "
        "record a line. Progress and the win rate go to standard error.",
    )
    parser.add_argument("game", type=game_name, metavar="NAME", help="the game to play")
    parser.add_argument(
        "--deals",
        type=deal_list,
        default="1-100",
        metavar="LIST",
        help="deals and ranges, like 1,2,10-20 (default: %(default)s)",
    )
    add_jobs_option(parser)
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    wins = 0
    with closing(each_deal(partial(play, args.game), args.deals, args.jobs)) as results:
        for won, line in tqdm(results, args.game, len(args.deals), unit="deal"):
            wins += won
            tqdm.write(line, sys.stdout)
    played = len(args.deals)
    print(f"{args.game}: won {wins} of {played} ({wins / played:.1%})", file=sys.stderr)
    return 0


def play(game: str, deal: int) -> tuple[bool, str]:
    """Whether the hints won the deal, and its record."""
    won, moves = follow_hints(game, deal)
    return won, record(game, deal, won, moves)
