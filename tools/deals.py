"""Deal numbers as people type them: `7`, `#12,345`, `1-100`, `1,2,10-20`."""

import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Collection, Iterator
from itertools import chain

from game.engine.cards import LAST_DEAL

from .errors import quoted

_NUMBER = re.compile(r"#?(\d{1,19}|[1-9]\d{0,2}(?:,\d{3}){1,5})")
_SPACED_COMMA = re.compile(r",\s|\s,(?!\s)")  # never a thousands separator
_NOT_A_LIST = re.compile(r"(^|,)(,|$)|,0\d")  # a missing deal, or thousands within a list


class Deals(Collection[int]):
    """Ranges one after another. A range can be far too long to hold as a list."""

    def __init__(self, ranges: list[range]) -> None:
        self._ranges = ranges

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._ranges)

    def __len__(self) -> int:
        return sum(map(len, self._ranges))

    def __contains__(self, deal: object) -> bool:
        return any(deal in deals for deals in self._ranges)


def deal_number(text: str) -> int:
    number = _NUMBER.fullmatch(text.strip())
    deal = int(number[1].replace(",", "")) if number else 0
    if 1 <= deal <= LAST_DEAL:
        return deal
    raise ArgumentTypeError(
        f"no deal {quoted(text)}; deals run from 1 to {LAST_DEAL:,}, so give one number, "
        "with commas only between thousands"
    )


def deal_list(text: str) -> Deals:
    return Deals([deals for part in _SPACED_COMMA.split(text) for deals in _ranges(part.strip())])


def _ranges(text: str) -> list[range]:
    """Commas separate thousands if the whole text can be read that way, and otherwise deals."""
    try:
        whole = _range(text)
    except ArgumentTypeError:
        if _NOT_A_LIST.search(text):
            raise ArgumentTypeError(
                f"{quoted(text)} is not a list like 1,2,10-20, of deals from 1 to {LAST_DEAL:,}"
            ) from None
        return [_range(item) for item in text.split(",")]
    if "," in text and ",0" not in text:  # it would do as a list too
        print(
            f"patience: reading {text} as {text.replace(',', '')}; "
            "for a list, put a space after each comma",
            file=sys.stderr,
        )
    return [whole]


def _range(text: str) -> range:
    first, dash, last = text.partition("-")
    if dash and not (first.strip() and last.strip() and "-" not in last):
        raise ArgumentTypeError(f"{quoted(text)} is not a range like 10-20")
    deals = range(deal_number(first), deal_number(last if dash else first) + 1)
    if not deals:
        raise ArgumentTypeError(f"no deals in {quoted(text)}; put the lower number first")
    return deals
