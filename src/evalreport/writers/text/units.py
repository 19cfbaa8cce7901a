"""Numbers in the user's own unit, which may be of any size: how many digits, and where it goes."""

import math
import re
import unicodedata

from babel import Locale
from babel.numbers import get_currency_symbol, is_currency

from evalreport.results.numbers import Metric, Unit

_MOST_DIGITS = 9
"""Significant ones. Any beyond these are the noise of the arithmetic."""
_NO_CENTS = ("JPY", "¥", "￥")


def factor(unit: Unit) -> int:
    return 100 if unit.is_percent else 1


def decimals_of(value: float, unit: Unit) -> int:
    """For three significant digits, and every whole one up to four."""
    if not value:
        return 0
    decimals = 2 - _power(value * factor(unit))
    if decimals < 0:
        return decimals + 1
    scaled = value * factor(unit)
    needed = next((fewer for fewer in range(decimals) if round(scaled, fewer) == scaled), decimals)
    return _with_cents(needed, unit)


def supported(metric: Metric, goal: float | None) -> int:
    """The decimals that an interval supports, with each limit on its own side of a goal."""
    assert metric.unit is not None
    if metric.ends is None or metric.low == metric.high:
        return decimals_of(metric.known, metric.unit)
    low, high, value = (n * factor(metric.unit) for n in (*metric.ends, metric.known))
    most = _MOST_DIGITS - 1 - _power(max(abs(low), abs(high)))
    decimals = -_power((high - low) / 2)
    if decimals < 0:
        decimals += 1  # Round tens and hundreds would look like guesses.
    if value and (low >= 0 or high <= 0):
        decimals = max(decimals, 1 - _power(2 * value))  # 1.4 is not to become 1.
    if _is_money(metric.unit.name):  # Billions of items would support fractions of a cent.
        coins = 0 if metric.unit.name in _NO_CENTS else 2
        decimals = min(decimals, max(coins, 2 - _power(max(abs(low), abs(high)))))
    marks = [] if goal is None else [goal * factor(metric.unit), -goal * factor(metric.unit)]
    if metric.unit.is_percent:
        marks.append(100)
    for mark in marks:
        for number in (low, high, value) if mark else (low, high):
            while decimals < most and number != mark and _reaches(mark, number, decimals):
                decimals += 1
    return _with_cents(min(decimals, most), metric.unit)


def _reaches(mark: float, number: float, decimals: int) -> bool:
    return (round(number, decimals) - mark) * (number - mark) <= 0


def _power(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def _is_money(name: str | None) -> bool:
    return bool(name and (is_currency(name) or unicodedata.category(name[-1]) == "Sc"))


def _with_cents(decimals: int, unit: Unit) -> int:
    has_cents = _is_money(unit.name) and unit.name not in _NO_CENTS
    return 2 if decimals == 1 and has_cents else decimals


def attached(digits: str, unit: Unit, locale: Locale) -> str:
    """Money's sign goes before the digits, and any other unit after them."""
    name = "%" if unit.is_percent else unit.name
    if name == "JPY" and locale.language == "ja":
        name = "円"
    if name is None:
        return digits
    if digits == "1" and re.fullmatch(r"[a-z]{2,}[^su]s", name):  # Not "1 days".
        name = re.sub(r"(?<=ch|sh)es$|s$", "", name)
    if not _is_money(name):
        is_joined = name in ("%", "°") or unicodedata.east_asian_width(name[0]) in "WF"
        return f"{digits}{'' if is_joined else chr(0xA0)}{name}"
    symbol = get_currency_symbol(name, locale) if is_currency(name) else name
    sign, size = ("−", digits[1:]) if digits.startswith("−") else ("", digits)
    if name not in _NO_CENTS:
        size = re.sub(r"\.\d$", r"\g<0>0", size)
    return f"{sign}{symbol}{chr(0xA0) if symbol[-1].isalpha() else ''}{size}"
