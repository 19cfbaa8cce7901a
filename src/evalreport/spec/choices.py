"""The questions that `report init` leaves in a spec, which is refused until they are answered."""

import re
from collections.abc import Iterator
from typing import Any

from evalreport.errors import Key, Problem

_OPEN = re.compile(r"<choose (.+)>", re.DOTALL)


def written(wanted: str) -> str:
    return f"<choose {wanted}>"


def still_open(value: Any, key: Key = ()) -> Iterator[Problem]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from still_open(item, (*key, name))
    elif isinstance(value, str) and (question := _OPEN.fullmatch(value.strip())):
        remedy = f"Replace <choose ...> with {question[1]}."
        yield Problem("this choice has not been made yet.", remedy, key=key)
