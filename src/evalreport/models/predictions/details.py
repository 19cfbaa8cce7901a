"""What is known of a model's predictions besides their values."""

from dataclasses import dataclass, field

Details = dict[str, str | int | float | list[int] | None]
"""How they came about, for the appendix."""


@dataclass(frozen=True)
class Suspicion:
    """A sign that predictions were misread. `reason` names a message, which words `facts`."""

    reason: str
    facts: dict[str, str | int | float] = field(default_factory=dict)
