"""How a model's predictions came about, for the appendix."""

Details = dict[str, str | int | float | list[int] | None]
