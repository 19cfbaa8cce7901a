"""The time of a build."""

import datetime
import os

from evalreport.errors import InputError, Problem, quote


def is_fixed() -> bool:
    return bool(os.environ.get("SOURCE_DATE_EPOCH"))


def now() -> datetime.datetime:
    """Now, unless SOURCE_DATE_EPOCH fixes the time for a repeatable build."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    if not fixed:
        return datetime.datetime.now().astimezone().replace(microsecond=0)
    try:
        return datetime.datetime.fromtimestamp(int(fixed), datetime.UTC)
    except (ValueError, OverflowError, OSError):
        remedy = "Give whole seconds since 1970, or unset it."
        raise InputError(
            Problem(f"{quote(fixed)} is not a time.", remedy, "SOURCE_DATE_EPOCH")
        ) from None
