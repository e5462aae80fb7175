"""From a deal's number to the order of its cards."""

from game.engine.cards import LAST_DEAL


def shuffle(deck: bytearray, number: int) -> None:
    """Shuffle in place, as PySolFC does. Saves and the deal book rely on this never changing."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError("deals are numbered 1 to 999999999")
    seed = number
    for i in range(len(deck) - 1, 0, -1):
        seed = (214013 * seed + 2531011) & 0xFFFFFFFF
        other = (seed >> 16 & 0x7FFF) % (i + 1)
        deck[i], deck[other] = deck[other], deck[i]
