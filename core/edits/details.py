"""The settings of an event and the details of a player: their names, meanings, and how they are typed."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from touchmove.core.formats.dates import read_birth, read_date
from touchmove.core.formats.spellings import read_fide_id, read_rating
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import MOST_ROUNDS, TITLES, Colour, Playoff, RatingKind, RatingOrder, Sharing
from touchmove.core.model.typed import read_name, tidy, whole_number
from touchmove.core.systems.registry import FORMATS

_SWITCH = {False: mark("no"), True: mark("yes")}


class Detail(NamedTuple):
    """Its label, help and choices are marked, and translated where they are shown."""

    name: str  # the field of `Event` or `Player`
    label: str
    help: str
    read: Callable[[str], Any] = tidy
    choices: Mapping[Any, str] = {}  # if any, it is chosen and not typed

    def typed(self, text: str) -> object:
        """A choice may be typed as it is shown, in English, or as the file spells it."""
        if not self.choices:
            return self.read(text)
        for value, label in self.choices.items():
            if text.strip().lower() in (tr(label).lower(), label.lower(), str(value).lower()):
                return value
        spelled = (
            tr(label) if isinstance(value, bool) or value is None else value for value, label in self.choices.items()
        )
        choices = ", ".join(map(str, spelled))
        raise Refused(
            tr("{label}: '{text}' is not one of {choices}", label=tr(self.label), text=text[:30], choices=choices)
        )

    def shown(self, value: object) -> str:
        if self.choices:
            return tr(self.choices[value])
        return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value or "")


def _number(what: str, most: int) -> Callable[[str], int | None]:
    return lambda text: (
        whole_number(text, tr(what), 1, most) if text.strip().lower() not in ("", "auto", "automatic") else None
    )


def _day(text: str) -> date | None:
    return date.today() if text.strip().lower() == "today" else read_date(text) if text.strip() else None


def _days(text: str) -> tuple[date, ...]:
    return tuple(read_date(part) for part in re.split(r"[;,\s]+", text) if part)


def _parted(separators: str) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(filter(None, map(tidy, re.split(f"[{separators}]", text))))


def _federation(text: str) -> str:
    if not re.fullmatch("([A-Za-z]{3})?", text.strip()):
        raise Refused(tr("a federation has three letters, such as POR, not '{text}'", text=tidy(text)))
    return text.strip().upper()


_RATING_ORDERS = {
    RatingOrder.CLUB_THEN_FIDE: mark("club, else FIDE"),
    RatingOrder.FIDE_THEN_CLUB: mark("FIDE, else club"),
    RatingOrder.CLUB: mark("club or national"),
    RatingOrder.FIDE: mark("FIDE"),
    RatingOrder.HIGHER: mark("the higher"),
}

# fmt: off
SETTINGS = {detail.name: detail for detail in (
    Detail("name", mark("Name"), mark("The event's name, on every report."), read_name),
    Detail("format", mark("Format"), mark("Fixed once round 1 is paired."),
           choices={code: system.label for code, system in FORMATS.items()}),
    Detail("round_count", mark("Rounds"), mark("Leave it empty for the automatic count."),
           _number(mark("the rounds"), MOST_ROUNDS)),
    Detail("match_games", mark("Match"), mark("In a mini-match each player has White once."),
           choices={1: mark("one game"), 2: mark("two games")}),
    Detail("playoff", mark("Level match"), mark("In Armageddon White must win; a draw sends Black through."),
           choices={Playoff.ARMAGEDDON: mark("Armageddon"), Playoff.RAPID: mark("2 rapid, then Armageddon")}),
    Detail("third_place", mark("Third place"), mark("A match between the losing semi-finalists."), choices=_SWITCH),
    Detail("check_in", mark("Check-in"), mark("Pair only the players confirmed present."), choices=_SWITCH),
    Detail("rating_order", mark("Rating"), mark("The rating that gives the initial order."), choices=_RATING_ORDERS),
    Detail("fide_rated", mark("FIDE-rated"), mark("Stops what FIDE forbids, and gives the reason."), choices=_SWITCH),
    Detail("first_colour", mark("First colour"), mark("Of the top seed in round 1 (C.04.3 5.1)."),
           choices={None: mark("by lot"), Colour.WHITE: mark("White"), Colour.BLACK: mark("Black")}),
    Detail("baku", mark("Baku acceleration"), mark("Virtual points for the top half in the early rounds (C.04.7)."),
           choices=_SWITCH),
    Detail("unrated_rating", mark("Unrated count as"),
           mark("Without it, one unrated player's game drops every rating tie-break."), read_rating),
    Detail("tiebreak_edition", mark("Tie rules"),
           mark("Events that start before 1 March 2026 follow the 2024 edition."),
           choices={None: mark("by start date"), 2026: mark("2026 edition"), 2024: mark("2024 edition")}),
    Detail("prize_sharing", mark("Prizes go"), mark("How players level on points divide their prizes."),
           choices={Sharing.TIEBREAK: mark("by tie-break"), Sharing.EQUAL: mark("in equal shares"),
                    Sharing.HORT: mark("by Hort")}),
    Detail("one_prize_each", mark("One prize each"), mark("A player takes the most valuable; the others pass down."),
           choices=_SWITCH),
    Detail("rating_list", mark("FIDE list"),
           mark("Which rating is taken from FIDE's list, and the rule for its change."),
           choices={RatingKind.STANDARD: mark("standard"), RatingKind.RAPID: mark("rapid"),
                    RatingKind.BLITZ: mark("blitz")}),
    Detail("city", mark("City"), mark("Needed for the FIDE report.")),
    Detail("federation", mark("Federation"), mark("Three letters. Needed for the FIDE report."), _federation),
    Detail("start", mark("Start date"), mark("As 2027-03-05, or 'today'. It also dates the age groups."), _day),
    Detail("end", mark("End date"), mark("As 2027-03-07, or 'today'. Needed for the FIDE report."), _day),
    Detail("round_dates", mark("Round dates"),
           mark("One for each round, with spaces between. Not needed for one day."), _days),
    Detail("arbiter", mark("Chief arbiter"), mark("With the FIDE ID in brackets, for the FIDE report.")),
    Detail("deputies", mark("Deputies"), mark("With semicolons between them."), _parted(";")),
    Detail("time_control", mark("Time control"), mark("In words, such as 90 minutes plus 30 seconds a move.")),
    Detail("site", mark("Web pages folder"),
           mark("Pages for the hall and for phones, rewritten there after each change.")),
    Detail("auto_commit", mark("Commit to git"),
           mark("After each pairing and each finished round. Nothing is pushed."), choices=_SWITCH),
)}

PLAYER_DETAILS = {detail.name: detail for detail in (
    Detail("name", mark("Name"), mark("Surname, Given"), read_name),
    Detail("rating", mark("Club rating"), mark("Club or national"), read_rating),
    Detail("fide_rating", mark("FIDE rating"), "", read_rating),
    Detail("title", mark("Title"), "", choices={"": mark("none")} | {title: title for title in TITLES}),
    Detail("fide_id", mark("FIDE ID"), mark("Needed for the FIDE report"), read_fide_id),
    Detail("federation", mark("Federation"), mark("Three letters"), _federation),
    Detail("club", mark("Club"), ""),
    Detail("sex", mark("Sex"), mark("For categories and the FIDE report"),
           choices={"": mark("not given"), "w": mark("woman"), "m": mark("man")}),
    Detail("born", mark("Born"), mark("1994-03-17, or the year alone"), read_birth),
    Detail("tags", mark("Tags"), mark("For categories, with commas between them"), _parted(",;")),
    Detail("national_id", mark("National ID"), ""),
    Detail("k", mark("K factor"), mark("For the estimated rating change"), _number(mark("K"), 100)),
    Detail("fixed_board", mark("Fixed board"), mark("For a player who cannot move"), _number(mark("the board"), 9999)),
)}
# fmt: on
