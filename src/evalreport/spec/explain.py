"""pydantic's findings, reworded for the person who wrote the spec."""

import re
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from evalreport.errors import Key, Problem, quote, suggest
from evalreport.spec import descriptions
from evalreport.spec.fields import Settings
from evalreport.spec.settings import Spec

_EXPECTED = {
    "bool": "true or false",
    "dict": "a mapping of 'key: value' lines",
    "finite": "a finite number",
    "float": "a number, written with a decimal point",
    "int": "a whole number",
    "list": "a list, such as [a, b]",
    "model": "a mapping of 'key: value' lines",
    "path": "a path, in quotes if it starts with a bracket",
    "string_type": "one value, in quotes if it holds brackets",
}


def explain(error: ValidationError, data: dict[str, Any]) -> list[Problem]:
    problems: dict[Key, Problem] = {}
    details = error.errors()
    for detail in details:
        key, owner = _follow(detail["loc"], data, detail["type"] == "missing")
        problems.setdefault(key, _problem(detail, key, owner))
    # A value that fits no side of a union fails once for each; the deepest says the most.
    deepest = [
        problem
        for key, problem in problems.items()
        if not any(len(other) > len(key) and other[: len(key)] == key for other in problems)
    ]
    # A misspelt key is one mistake, not also a missing one.
    meant = {(p.key[:-1], p.remedy) for p in deepest}
    return [p for p in deepest if (p.key[:-1], f"Did you mean {quote(p.key[-1])}?") not in meant]


def _follow(location: Key, data: Any, absent: bool) -> tuple[Key, type[Settings]]:
    """The key as the user wrote it, without pydantic's union tags, and the settings it is in."""
    key: list[str | int] = []
    owner: type[Settings] = Spec
    candidates: list[type[Settings]] = [Spec]
    for depth, part in enumerate(location):
        last = depth == len(location) - 1
        if isinstance(data, list) and isinstance(part, int):
            key.append(part)
            data = data[part]
        elif isinstance(data, dict) and (part in data or (last and absent)):
            key.append(part)
            # datasets.<name>, evaluations.<name>.targets.<metric> and the like
            is_name = (len(key) == 2 and key[0] != "brand") or key[2:-1] in (
                ["targets"],
                ["no_worse"],
            )
            if candidates and not is_name:
                owner = next((c for c in candidates if _tag(c) == data.get("type")), candidates[0])
                field = owner.model_fields.get(str(part))
                candidates = _settings_in(field.annotation) if field else []
            data = data.get(part)
    return tuple(key), owner


def _tag(settings: type[Settings]) -> str | None:
    field = settings.model_fields.get("type")
    return get_args(field.annotation)[0] if field else None


def _settings_in(annotation: Any) -> list[type[Settings]]:
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        return [annotation]
    return [found for inner in get_args(annotation) for found in _settings_in(inner)]


def _problem(detail: ErrorDetails, key: Key, owner: type[Settings]) -> Problem:
    kind, value, context = detail["type"], detail["input"], detail.get("ctx", {})
    name = str(key[-1])
    if kind in ("string_too_long", "too_long"):
        cause = f"this has {len(value):,} {'characters' if isinstance(value, str) else 'entries'}."
        return Problem(cause, f"The limit is {context['max_length']:,}.", key=key)
    if kind == "extra_forbidden" and key[-2:] == ("threshold", "npv"):
        remedy = "Write 'threshold: targets', and give 'targets' for npv and specificity."
        return Problem("no policy picks a threshold by npv alone.", remedy, key=key)
    if kind == "extra_forbidden":
        remedy = suggest(name, list(owner.model_fields), "keys allowed here")
        return Problem(f"unknown key {quote(name)}.", remedy, key=key)
    if kind == "missing":
        about = descriptions.of_keys(owner).get(name, "")
        return Problem(f"the key {quote(name)} is missing.", f"Add it. {about}".strip(), key=key)
    if kind == "union_tag_not_found":
        section = _settings_in(Spec.model_fields[str(key[0])].annotation)
        remedy = f"Add one of: {', '.join(str(_tag(settings)) for settings in section)}."
        return Problem("the key 'type' is missing.", remedy, key=key)
    if kind == "union_tag_invalid":
        return _bad_choice(context["tag"], context["expected_tags"], (*key, "type"))
    if value is None:
        remedy = "Give one, or remove the key. A value that starts with # needs quotes."
        return Problem("no value is given.", remedy, key=key)
    if kind == "literal_error" and name == "threshold":
        remedy = "Give a number, best_f1, targets, lowest_cost, or a policy such as {recall: 0.95}."
        return Problem(f"{quote(value)} is not a threshold.", remedy, key=key)
    if kind == "float_parsing" and key[-2:-1] == ("costs",):
        remedy = f"Give a plain number such as 1200, or a column as {{column: {value}}}."
        return Problem(f"{quote(value)} is not a cost.", remedy, key=key)
    if kind == "model_type" and key[2:3] == ("targets",):
        remedy = f"Write {{min: {value}}} or {{max: {value}}}."
        return Problem(f"{quote(value)} does not say which way is good.", remedy, key=key)
    if kind == "literal_error":
        return _bad_choice(value, context["expected"], key)
    if kind == "value_error":
        has_a_password = re.search("://.*:.*@", str(value))
        what = "this" if isinstance(value, dict) or has_a_password else quote(value)
        return Problem(f"{what} cannot be used: {context['error']}.", key=key)
    expected = next((text for start, text in _EXPECTED.items() if kind.startswith(start)), None)
    remedy = f"Give {expected}." if expected else detail["msg"].replace("Input", "It") + "."
    upper_bound = context.get("lt", context.get("le"))
    if upper_bound == 1 or (expected and "%" in str(value)):
        remedy += " Shares are fractions of 1: write 5% as 0.05."
    return Problem(f"{quote(value)} cannot be used here.", remedy, key=key)


def _bad_choice(value: Any, expected: str, key: Key) -> Problem:
    choices = re.findall(r"'([^']*)'", expected)
    return Problem(f"unknown value {quote(value)}.", suggest(value, choices, "choices"), key=key)
