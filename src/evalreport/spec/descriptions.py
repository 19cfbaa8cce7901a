"""What each key means, from the docstring under it.

pydantic can read those too, but only as each class is made, which slows the start of every build.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise


def of_keys(settings: type) -> dict[str, str]:
    """Those that it inherits too."""
    found: dict[str, str] = {}
    for base in reversed(settings.__mro__):
        if base.__module__.startswith(__package__):
            found |= _own(base)
    return {key: text for key, text in found.items() if text}


@cache
def _own(settings: type) -> dict[str, str]:
    """A key that is declared again loses its earlier description."""
    [definition] = ast.parse(inspect.getsource(settings)).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for statement, following in pairwise([*definition.body, None]):
        match statement, following:
            case ast.AnnAssign(target=ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                found[key] = inspect.cleandoc(text)
            case ast.AnnAssign(target=ast.Name(key)), _:
                found[key] = ""
    return found
