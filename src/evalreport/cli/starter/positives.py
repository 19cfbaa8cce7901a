"""Which of two classes is the one to be found."""

from collections.abc import Mapping

from evalreport.cli.starter.draft import Guess
from evalreport.data.labels import canonical
from evalreport.errors import quote

_YES = {"1", "true", "yes", "y", "positive", "pos", "陽性", "はい", "あり"}
_NO = {"0", "-1", "false", "no", "n", "negative", "neg", "陰性", "いいえ", "なし"}
_FINE = {"ok", "good", "normal", "benign", "healthy", "pass", "正常", "良品"}


def choose(counts: Mapping[str, int], scored_higher: str | None = None) -> Guess:
    """`scored_higher` is the class that the models give the higher scores, if they do."""
    rarest = min(counts, key=counts.__getitem__)

    def all_but(words: set[str]) -> list[str]:
        rest = [name for name in counts if canonical(name) not in words]
        return rest if len(rest) == 1 else []

    meaning_yes = [name for name in counts if canonical(name) in _YES] or all_but(_NO)
    not_fine = all_but(_FINE)
    if meaning_yes:
        positive, why = meaning_yes[0], "that is the usual meaning of such labels"
    elif scored_higher:
        positive, why = scored_higher, "its scores are higher"
    elif not_fine:
        positive, why = not_fine[0], "the other label says that all is well"
    elif counts[rarest] < max(counts.values()):
        positive, why = rarest, "it is the rarer"
    else:
        positive, why = rarest, "it comes first, and nothing tells the classes apart"
    share = f"{counts[positive]:,} of {sum(counts.values()):,}"
    return Guess(
        positive,
        f"Guessed that {quote(positive)} ({share}) is the positive class, the one to be found: "
        f"{why}. Check this, as precision and recall depend on it.",
    )
