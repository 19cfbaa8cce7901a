"""Numbers as the document prints them. Rounding never turns "nearly all" into "all"."""

import datetime
import math
import re
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Literal, NamedTuple

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, get_currency_symbol
from markupsafe import Markup, escape

from evalreport.results.numbers import Metric, Unit
from evalreport.writers.text import units

_MOST_DECIMALS = 8
_FLOAT_NOISE = 1e-12


def _rounded(value: float, decimals: int) -> Decimal:
    """Halves go up, as a reader who checks 5 of 8 by hand expects."""
    exact = Context(prec=400, rounding=ROUND_HALF_UP)
    return exact.quantize(Decimal(repr(value)), Decimal(10) ** -decimals)


def _decimals(value: float, least: int, landmarks: Sequence[float]) -> int:
    """Two significant digits at least, and enough to tell `value` from a landmark it is not."""
    if 0 < abs(value) < 1:
        least = max(least, 1 - math.floor(math.log10(abs(float(f"{value:.2g}")))))
    for decimals in range(least, _MOST_DECIMALS):
        if float(_rounded(value, decimals)) not in landmarks or value in landmarks:
            return decimals
    return _MOST_DECIMALS


def _supported(metric: Metric, goal: float | None, is_brief: bool = False) -> int:
    """Enough decimals to keep the limits apart, and each on its own side of a goal.

    A small share gets two significant digits, unless it is to be brief.
    """
    value = _denoised(metric.known)
    if metric.ends is None or metric.low == metric.high:
        decimals = _decimals(value, 2, ())
        return max(_in_use(value, decimals), 2) if is_brief else decimals
    low, high = metric.ends
    fewest = 0 if min(abs(low), abs(high)) >= 10 else 2
    # Billions of items would support digits that no one needs, unless the rate is a tiny one.
    most = 4 if 0.01 <= abs(value) <= 0.99 else 6
    decimals = max(fewest, min(math.ceil(-math.log10((high - low) / 2)), most))
    if low >= 0 and high < 0.1 and not is_brief:
        decimals = max(decimals, _decimals(high, 2, ()))
    if goal is None:
        return decimals
    # A difference that rounds to 0 claims nothing, so there only the limits must stay clear.
    for number in (low, high, value) if goal else (low, high):
        while decimals < 5 and _reaches(goal, number, decimals):
            decimals += 1
    return decimals


def _in_use(value: float, decimals: int) -> int:
    """Those of so many decimals that are not trailing zeros."""
    return len(f"{_rounded(value, decimals).normalize():f}".partition(".")[2])


def _short_of_the_ends(value: float, decimals: int) -> int:
    """More decimals, if so few would round a value to 0 or 1."""
    while float(_rounded(value, decimals)) in {-1, 0, 1} - {value} and decimals < _MOST_DECIMALS:
        decimals += 1
    return decimals


class Decimals(NamedTuple):
    """How many a figure has by itself, and how few would still not mislead."""

    alone: int
    fewest: int


def decimals_of_estimate(metric: Metric, goal: float | None) -> Decimals:
    """A limit that nears the goal takes more digits by itself, and leaves the value as it is."""
    if goal == 0:  # A difference, for which a rounded 0 claims nothing.
        return Decimals(_supported(metric, goal), _supported(metric, goal, is_brief=True))
    value, (low, high) = _denoised(metric.known), metric.ends or (-math.inf, math.inf)

    def needed(is_brief: bool) -> int:
        fewest, most = _supported(metric, None, is_brief), _supported(metric, goal, is_brief)
        for decimals in range(fewest, most):
            is_clear = goal is None or not _reaches(goal, value, decimals)
            if is_clear and low <= _rounded(value, decimals) <= high:
                return decimals
        return most

    return Decimals(*(_short_of_the_ends(value, needed(is_brief)) for is_brief in (False, True)))


def decimals_of_limits(metric: Metric, goal: float | None) -> int:
    """The fewest that would not mislead."""
    return _supported(metric, goal, is_brief=True)


def decimals_of_measure(value: float) -> Decimals:
    value = _denoised(value)
    decimals = _decimals(value, 2, (-1, 0, 1))
    return Decimals(decimals, _in_use(value, decimals))


def decimals_of_percent(share: float) -> Decimals:
    value = _denoised(share * 100)
    decimals = _in_use(value, _decimals(value, int(value < 10), (0, 100)))
    return Decimals(decimals, decimals)


def _reaches(goal: float, number: float, decimals: int) -> bool:
    """Whether rounding takes a number onto a goal, or past it."""
    return number != goal and (float(_rounded(number, decimals)) - goal) * (number - goal) <= 0


def _denoised(value: float) -> float:
    return round(value, 2) + 0.0 if abs(value - round(value, 2)) < _FLOAT_NOISE else value


class Numbers:
    """One language's ways of printing a number. Each is also a filter in the templates."""

    def __init__(self, language: str) -> None:
        self.locale = Locale.parse(language)

    def filters(self) -> dict[str, Callable[..., object]]:
        names = """
            amount about measure estimate signed limit limits percent percent_beside share exact
            estimate_beside score fixed p_value money date listed upper_first
        """
        return {name: getattr(self, name) for name in names.split()}

    def _fixed(self, value: float, decimals: int, digit: str = "0") -> str:
        pattern = "#,##0" + ("." + digit * decimals if decimals else "")
        return format_decimal(_rounded(value, decimals) + 0, pattern, self.locale).replace("-", "−")

    def _digits(self, value: float, decimals: int, unit: Unit) -> str:
        """With fewer than no decimals, it is rounded to tens or more."""
        scaled = value * units.factor(unit)
        return self._fixed(scaled if decimals >= 0 else round(scaled, decimals), max(decimals, 0))

    def _in_unit(self, value: float, decimals: int, unit: Unit) -> str:
        return units.attached(self._digits(value, decimals, unit), unit, self.locale)

    def fixed(self, value: float, decimals: int) -> str:
        """For a column whose digits must line up."""
        return self._fixed(_denoised(value), decimals)

    def amount(self, value: float) -> str:
        """A count, or a sum of weights."""
        value = _denoised(value)
        return self._fixed(
            value, 0 if value >= 100 else _decimals(value, 1 if value >= 10 else 2, ()), "#"
        )

    def measure(self, value: float, least: int = 2, unit: Unit | None = None) -> str:
        if unit:
            return self._in_unit(value, units.decimals_of(value, unit), unit)
        value = _denoised(value)
        return self._fixed(value, _decimals(value, least, (-1, 0, 1)))

    def about(self, value: float) -> str:
        """An expected count, which has no claim to many digits."""
        if value < 0:
            return f"−{self.about(-value)}" if _denoised(value) else "0"
        value = _denoised(value)
        if value >= 10_000:
            value = float(f"{value:.3g}")
        return self._fixed(
            value, 0 if value >= 3 else 1 if value >= 0.1 else _decimals(value, 1, ()), "#"
        )

    def estimate(self, metric: Metric, goal: float | None = None) -> str:
        """With as many decimals as its interval supports."""
        if unit := metric.unit:
            return self._in_unit(metric.known, units.supported(metric, goal), unit)
        return self.fixed(metric.known, decimals_of_estimate(metric, goal).alone)

    def estimate_beside(self, metric: Metric, other: Metric) -> str:
        """With the decimals of whichever has more, or 0.843 against 0.836 would read as 0.84."""
        if metric.unit:
            return self.estimate(metric)
        decimals = max(decimals_of_estimate(own, None).alone for own in (metric, other))
        return self.fixed(metric.known, decimals)

    def signed(self, gap: Metric) -> str:
        """A difference, with no sign if it rounds to 0."""
        if gap.unit:
            is_above = round(gap.known * units.factor(gap.unit), units.supported(gap, 0)) > 0
        else:
            is_above = _rounded(_denoised(gap.known), _supported(gap, 0)) > 0
        return "+" * is_above + self.estimate(gap, 0)

    def limit(self, metric: Metric, side: Literal["low", "high"]) -> str:
        """One end of an interval, with its unit and the digits that it has in a table."""
        assert metric.unit is not None
        return self._in_unit(getattr(metric, side), units.supported(metric, 0), metric.unit)

    def limits(self, metric: Metric, goal: float | None = None) -> list[str]:
        """Bare of the unit that the value beside them has, except for a closing % sign."""
        if (unit := metric.unit) and metric.ends:
            decimals = units.supported(metric, goal)
            low, high = (self._digits(end, decimals, unit) for end in metric.ends)
            return [low, f"{high}%" if unit.is_percent else high]
        decimals = _supported(metric, goal)
        return [self._fixed(_denoised(end), decimals) for end in metric.ends or ()]

    def p_value(self, value: float) -> str:
        if value < 0.001:
            return f"< {self.exact(0.001)}"
        return self._fixed(value, _decimals(value, 2, (0.05,)) if value >= 0.01 else 3)

    def percent(self, value: float) -> str:
        return self.fixed_percent(value, decimals_of_percent(value).alone)

    def fixed_percent(self, value: float, decimals: int) -> str:
        return f"{self.fixed(value * 100, decimals)}%"

    def percent_beside(self, value: float, other: float) -> str:
        """With enough decimals to tell it from a share that it is compared with."""
        decimals = 0
        while value != other and decimals < 4:
            if _rounded(100 * value, decimals) != _rounded(100 * other, decimals):
                break
            decimals += 1
        value = _denoised(value * 100)
        return self._fixed(value, _decimals(value, decimals, (0, 100))) + "%"

    def upper_first(self, text: str) -> Markup:
        """For the start of a sentence. A name starts with a tag, and so stays as it was typed."""
        markup = escape(text)
        return markup[:1].upper() + markup[1:]

    def share(self, value: float, rare: float = 0) -> str:
        """A prevalence, which must not seem to sit on the rule's boundary when it does not."""
        value = _denoised(value * 100)
        landmarks = (0, 100, round(rare * 100, 6), round(100 - rare * 100, 6))
        return self._fixed(value, _decimals(value, 1, landmarks), "#") + "%"

    def exact(self, value: float, unit: Unit | None = None) -> str:
        """A number that the user typed, with all its digits."""
        if unit:
            digits = self.exact(float(f"{value * units.factor(unit):.12g}"))
            return units.attached(digits, unit, self.locale)
        text = format_decimal(repr(value + 0.0), locale=self.locale, decimal_quantization=False)
        return text.replace("-", "−")

    def money(self, value: float, currency: str | None, unit: float = 1) -> str:
        """With all its digits. Japanese counts yen in 万 and 億 where `unit` is that coarse."""
        sign, size = "−" if value < 0 else "", float(f"{abs(value):.12g}")
        if currency == "JPY" and self.locale.language == "ja":
            power, word = (8, "億") if size >= 1e8 and unit >= 1e6 else (4, "万")
            if unit < 1e4 or not size:
                power, word = 0, ""
            return f"{sign}{self.exact(float(f'{size / 10**power:.12g}'))}{word}円"
        if currency is None:
            return sign + self.exact(size)
        symbol = get_currency_symbol(currency, self.locale)
        space = "\xa0" if symbol[-1].isalpha() else ""
        with_cents = re.sub(r"\.\d$", r"\g<0>0", self.exact(size))
        return f"{sign}{symbol}{space}{with_cents}"

    def tick(self, value: float) -> str:
        return self.exact(value) if value == 0 or 1e-4 <= abs(value) < 1e7 else f"{value:.12g}"

    def score(self, value: float, threshold: float | None, probability: bool) -> str:
        if probability and 0 < min(value, 1 - value) < 0.001:
            return f"< {self.exact(0.001)}" if value < 0.5 else f"> {self.exact(0.999)}"
        landmarks = [1] if threshold is None else [1, threshold]
        return self._fixed(value, _decimals(value, 3 if probability else 2, landmarks), "#")

    def date(self, iso: str) -> str:
        day = datetime.date.fromisoformat(iso[:10])
        return format_date(day, "long", self._prose_locale())

    def listed(self, parts: Sequence[str], style: Literal["standard", "or"] = "standard") -> Markup:
        return Markup(format_list([escape(part) for part in parts], style, self._prose_locale()))

    def _prose_locale(self) -> Locale:
        # International English: day before month, and no comma before "and".
        return Locale.parse("en_GB") if self.locale.language == "en" else self.locale
