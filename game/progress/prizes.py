"""The card backs and felts that medals earn. They are their options' last values, in this order."""

from game.progress.options import CARD_BACKS, FELT

PRIZES = ((3, CARD_BACKS), (10, FELT), (20, CARD_BACKS), (40, FELT), (75, CARD_BACKS))


def unearned(place: int, medals: int) -> int:
    """How many of that option's values are still to be won."""
    return len([prize for prize in PRIZES if prize[1] == place and prize[0] > medals])


def next_prize(medals: int) -> "tuple[int, bytes]":
    """How many more medals it takes, and what it is. That is 0 once all are won."""
    for wanted, place in PRIZES:
        if wanted > medals:
            return wanted - medals, b"felt" if place == FELT else b"card back"
    return 0, b""
