"""Room for a search to remember positions, in pieces that a well-used heap can find."""

from game.portable import const

BUCKET_SIZE = const(251)  # a prime, so that keys spread evenly; it takes 1 KB
_MOST_BUCKETS = const(9)


def new_buckets() -> "list[list[int]]":
    """Lists of zeros. When memory runs short there are fewer, and a search is only slower."""
    buckets = [[0] * BUCKET_SIZE]
    try:
        while len(buckets) < _MOST_BUCKETS:
            buckets.append([0] * BUCKET_SIZE)
    except MemoryError:
        # Give some back, since the winning line has yet to be copied.
        return buckets[: max(1, len(buckets) - 3)]
    return buckets
