"""What was done: in the arbiter's language on the screen, and in English in the tournament file's log."""

from collections.abc import Callable

from touchmove.core.language.messages import in_english


class Summary(str):
    """Text made out of it, by joining or as a placeholder, is plain and has no English of its own."""

    english: str

    @classmethod
    def of(cls, shown: str, english: str) -> "Summary":
        summary = cls(shown)
        summary.english = english
        return summary


def bilingual(words: Callable[[], str]) -> Summary:
    """`words` is called once for each language, so it must do all the translating itself."""
    shown = words()
    with in_english():
        return Summary.of(shown, words())


def for_the_log(summary: str) -> str:
    return summary.english if isinstance(summary, Summary) else summary


def followed_by(summary: str, more: str) -> Summary:
    return Summary.of(f"{summary}. {more}", f"{for_the_log(summary)}. {for_the_log(more)}")
