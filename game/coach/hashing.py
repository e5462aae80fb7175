"""What the searches make their keys from, where a key need not be exact."""


def hash_of(card: int, other: int) -> int:
    """27 bits that stand for a card together with a number below 256."""
    pair = card << 8 | other
    return (pair * pair % 11579 + 1) * (pair * 127 % 11491 + 1)
