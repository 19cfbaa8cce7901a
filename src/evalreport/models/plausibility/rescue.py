"""When another reading of the same predictions is too much better to be luck."""


def is_rescue(gained: int, lost: int, total: int) -> bool:
    """Of the `total` that it gets right, `gained` were wrong before, and `lost` are now wrong."""
    return gained >= 5 + 4 * lost and 4 * gained >= total
