"""Working through many deals at once."""

import argparse
import multiprocessing
import os
import signal
from collections.abc import Callable, Collection, Generator
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from .. import interrupts
from ..sheets import given, use_sheets

Deal = TypeVar("Deal")
Result = TypeVar("Result")
MOST_JOBS = 60  # Windows cannot wait for many more processes


def positive_count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a count from 1 to 999999999")
    return int(text)


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=positive_count,
        default=os.cpu_count() or 1,
        metavar="N",
        help="how many processes to use (default: one for each core)",
    )


def each_deal(
    work: Callable[[Deal], Result], deals: Collection[Deal], jobs: int
) -> Generator[Result, None, None]:
    """The result for each deal, in order. Closing the generator stops the workers."""
    jobs = min(jobs, len(deals), MOST_JOBS)
    if jobs <= 1:
        yield from map(work, deals)
        return
    with ExitStack() as stack:
        # Ctrl+C is left to this process, which ends the workers.
        with interrupts.hidden_from_children():
            # Spawned on every system, since forking is unsafe beside the progress bar's thread.
            context = multiprocessing.get_context("spawn")
            pool = context.Pool(jobs, _start_worker, (list(given().paths.values()),))
            stack.enter_context(pool)
        yield from pool.imap(work, deals)


def _start_worker(sheets: list[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use_sheets(sheets)
