"""The settings of an event and the details of a player: their names, meanings, and how they are typed."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from touchmove.core.formats.dates import read_birth, read_date
from touchmove.core.formats.spellings import read_fide_id, read_rating
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import MOST_ROUNDS, TITLES, Colour, Playoff, RatingKind, RatingOrder, Sharing
from touchmove.core.model.typed import read_name, tidy, whole_number
from touchmove.core.systems.registry import FORMATS

_SWITCH = {False: "no", True: "yes"}


class Detail(NamedTuple):
    name: str  # the field of `Event` or `Player`
    label: str
    help: str
    read: Callable[[str], Any] = tidy
    choices: Mapping[Any, str] = {}  # if any, it is chosen and not typed

    def typed(self, text: str) -> object:
        """A choice may be typed as it is shown, or as the file spells it."""
        if not self.choices:
            return self.read(text)
        for value, label in self.choices.items():
            if text.strip().lower() in (label.lower(), str(value).lower()):
                return value
        spelled = (
            label if isinstance(value, bool) or value is None else value for value, label in self.choices.items()
        )
        raise Refused(f"{self.label}: '{text[:30]}' is not one of {', '.join(map(str, spelled))}")

    def shown(self, value: object) -> str:
        if self.choices:
            return self.choices[value]
        return "; ".join(map(str, value)) if isinstance(value, tuple) else str(value or "")


def _number(what: str, most: int) -> Callable[[str], int | None]:
    return lambda text: (
        whole_number(text, what, 1, most) if text.strip().lower() not in ("", "auto", "automatic") else None
    )


def _day(text: str) -> date | None:
    return date.today() if text.strip().lower() == "today" else read_date(text) if text.strip() else None


def _days(text: str) -> tuple[date, ...]:
    return tuple(read_date(part) for part in re.split(r"[;,\s]+", text) if part)


def _parted(separators: str) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(filter(None, map(tidy, re.split(f"[{separators}]", text))))


def _federation(text: str) -> str:
    if not re.fullmatch("([A-Za-z]{3})?", text.strip()):
        raise Refused(f"a federation has three letters, such as POR, not '{tidy(text)}'")
    return text.strip().upper()


_RATING_ORDERS = {
    RatingOrder.CLUB_THEN_FIDE: "club, else FIDE",
    RatingOrder.FIDE_THEN_CLUB: "FIDE, else club",
    RatingOrder.CLUB: "club or national",
    RatingOrder.FIDE: "FIDE",
    RatingOrder.HIGHER: "the higher",
}

# fmt: off
SETTINGS = {detail.name: detail for detail in (
    Detail("name", "Name", "The event's name, on every report.", read_name),
    Detail("format", "Format", "Fixed once round 1 is paired.",
           choices={code: system.label for code, system in FORMATS.items()}),
    Detail("round_count", "Rounds", "Leave it empty for the automatic count.", _number("the rounds", MOST_ROUNDS)),
    Detail("match_games", "Match", "In a mini-match each player has White once.",
           choices={1: "one game", 2: "two games"}),
    Detail("playoff", "Level match", "In Armageddon White must win; a draw sends Black through.",
           choices={Playoff.ARMAGEDDON: "Armageddon", Playoff.RAPID: "2 rapid, then Armageddon"}),
    Detail("third_place", "Third place", "A match between the losing semi-finalists.", choices=_SWITCH),
    Detail("check_in", "Check-in", "Pair only the players confirmed present.", choices=_SWITCH),
    Detail("rating_order", "Rating", "The rating that gives the initial order.", choices=_RATING_ORDERS),
    Detail("fide_rated", "FIDE-rated", "Stops what FIDE forbids, and gives the reason.", choices=_SWITCH),
    Detail("first_colour", "First colour", "Of the top seed in round 1 (C.04.3 5.1).",
           choices={None: "by lot", Colour.WHITE: "White", Colour.BLACK: "Black"}),
    Detail("baku", "Baku acceleration", "Virtual points for the top half in the early rounds (C.04.7).",
           choices=_SWITCH),
    Detail("unrated_rating", "Unrated count as", "Without it, one unrated player's game drops every rating tie-break.",
           read_rating),
    Detail("tiebreak_edition", "Tie rules", "Events that start before 1 March 2026 follow the 2024 edition.",
           choices={None: "by start date", 2026: "2026 edition", 2024: "2024 edition"}),
    Detail("prize_sharing", "Prizes go", "How players level on points divide their prizes.",
           choices={Sharing.TIEBREAK: "by tie-break", Sharing.EQUAL: "in equal shares", Sharing.HORT: "by Hort"}),
    Detail("one_prize_each", "One prize each", "A player takes the most valuable; the others pass down.",
           choices=_SWITCH),
    Detail("rating_list", "FIDE list", "Which rating is taken from FIDE's list, and the rule for its change.",
           choices={kind: kind.value for kind in RatingKind}),
    Detail("city", "City", "Needed for the FIDE report."),
    Detail("federation", "Federation", "Three letters. Needed for the FIDE report.", _federation),
    Detail("start", "Start date", "As 2027-03-05, or 'today'. It also dates the age groups.", _day),
    Detail("end", "End date", "As 2027-03-07, or 'today'. Needed for the FIDE report.", _day),
    Detail("round_dates", "Round dates", "One for each round, with spaces between. Not needed for one day.", _days),
    Detail("arbiter", "Chief arbiter", "With the FIDE ID in brackets, for the FIDE report."),
    Detail("deputies", "Deputies", "With semicolons between them.", _parted(";")),
    Detail("time_control", "Time control", "In words, such as 90 minutes plus 30 seconds a move."),
    Detail("site", "Web pages folder", "Pages for the hall and for phones, rewritten there after each change."),
    Detail("auto_commit", "Commit to git", "After each pairing and each finished round. Nothing is pushed.",
           choices=_SWITCH),
)}

PLAYER_DETAILS = {detail.name: detail for detail in (
    Detail("name", "Name", "Surname, Given", read_name),
    Detail("rating", "Club rating", "Club or national", read_rating),
    Detail("fide_rating", "FIDE rating", "", read_rating),
    Detail("title", "Title", "", choices={"": "none"} | {title: title for title in TITLES}),
    Detail("fide_id", "FIDE ID", "Needed for the FIDE report", read_fide_id),
    Detail("federation", "Federation", "Three letters", _federation),
    Detail("club", "Club", ""),
    Detail("sex", "Sex", "For categories and the FIDE report", choices={"": "not given", "w": "woman", "m": "man"}),
    Detail("born", "Born", "1994-03-17, or the year alone", read_birth),
    Detail("tags", "Tags", "For categories, with commas between them", _parted(",;")),
    Detail("national_id", "National ID", ""),
    Detail("k", "K factor", "For the estimated rating change", _number("K", 100)),
    Detail("fixed_board", "Fixed board", "For a player who cannot move", _number("the board", 9999)),
)}
# fmt: on
