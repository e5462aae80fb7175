"""`patience solve`: find a win with full knowledge of the cards."""

import argparse
import math
import sys
import textwrap
from collections import Counter
from contextlib import closing
from functools import partial

from game.catalogue import variant_named

from ..arguments import Commands, game_name
from ..deals import deal_list
from ..notation import move_name
from ..records import record
from ..sheets import add_sheet_option
from ..solver import Solution, solve_deal
from ..solver.batch import add_jobs_option, each_deal
from ..solver.effort import Effort


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "solve",
        help="find a win, knowing every card",
        description="Search for a win with every card known. The verdict is won, impossible "
        "(proven) or unknown.",
    )
    parser.add_argument("game", type=game_name, metavar="NAME", help="the game to solve")
    parser.add_argument("deals", type=deal_list, metavar="N", help="a deal, or a list: 1,2,10-20")
    parser.add_argument("--json", action="store_true", help="print one JSON record for each deal")
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=5.0,
        metavar="S",
        help="time allowed for each deal (default: %(default)g)",
    )
    add_jobs_option(parser)
    add_sheet_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    game, deals = args.game, args.deals
    verdicts: Counter[str] = Counter()
    with closing(each_deal(partial(_solve, game, args.seconds), deals, args.jobs)) as results:
        for deal, solution in tqdm(results, game, len(deals), unit="deal", disable=len(deals) == 1):
            verdict = solution.verdict
            verdicts[verdict] += 1
            if args.json:
                text = record(game, deal, verdict == "won", solution.moves, verdict=verdict)
            else:
                text = f"{game} deal {deal}: {_in_words(game, solution)}"
            tqdm.write(text, sys.stdout)
    if len(deals) > 1:
        shares = (f"{kind} {n} ({n / len(deals):.1%})" for kind, n in verdicts.most_common())
        print(f"{game}: {', '.join(shares)}", file=sys.stderr)
    return 0


def _solve(game: str, seconds: float, deal: int) -> tuple[int, Solution]:
    return deal, solve_deal(game, deal, Effort(seconds=seconds))


def _in_words(game: str, solution: Solution) -> str:
    if solution.verdict == "impossible":
        return "impossible; no line of play wins"
    if solution.verdict == "unknown":
        return "unknown; no win was found, but more --seconds may find one"
    variant = variant_named(game)
    moves = textwrap.fill(" ".join(move_name(move, variant) for move in solution.moves))
    return f"won in {len(solution.moves)} moves\n{moves}"


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above zero")
    return seconds
