"""Numbers and dates as the language writes them. English keeps 2027-03-05, which no country misreads."""

from datetime import date

from touchmove.core.language.messages import ENGLISH, cached_by_language, language_now


@cached_by_language
def _signs() -> dict[int, str]:
    if (code := language_now().code) == ENGLISH.code:
        return {}
    from babel.numbers import get_decimal_symbol, get_group_symbol  # slow to import

    return {ord("."): get_decimal_symbol(code), ord(","): get_group_symbol(code)}


def figure(number: object, style: str = "") -> str:
    """As `format` writes it, such as 1,250.5, but with the language's signs."""
    return format(number, style).translate(_signs())


def day_text(day: date | None) -> str:
    if day is None or (code := language_now().code) == ENGLISH.code:
        return day.isoformat() if day else ""
    from babel.dates import format_skeleton  # slow to import

    return format_skeleton("yMd", day, locale=code)


def moment_text(moment: str) -> str:
    """Of a day and a time that are stored in ISO's form, to the minute. Any other text stays."""
    try:
        return f"{day_text(date.fromisoformat(moment[:10]))} {moment[11:16]}".strip()
    except ValueError:
        return moment


def has_the_day_first() -> bool:
    """Whether the language settles what 05/03/2027 is."""
    written = day_text(date(2027, 3, 5))
    return not written.startswith("2027") and written.index("5") < written.index("3")
