"""The settings of an event and the details of a player: their names, meanings, and how they are typed."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from touchmove.core.formats.dates import DayOrder, read_birth, read_date
from touchmove.core.formats.prize_text import read_amount
from touchmove.core.formats.spellings import read_fide_id, read_rating
from touchmove.core.formats.times import read_times
from touchmove.core.language.catalogues import says
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.notation import day_text, has_the_day_first
from touchmove.core.model.boards import read_colours
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, OPTIONS, Event, kind_of
from touchmove.core.model.points import money, read_share
from touchmove.core.model.records import TITLES, Player, PlayerKey, Tournament
from touchmove.core.model.typed import read_name, tidy, whole_number
from touchmove.core.systems.registry import FORMATS, has_setting

_SWITCH = {False: mark("no"), True: mark("yes")}


class Detail(NamedTuple):
    """Its label, help and choices are marked, and translated where they are shown."""

    name: str  # the field of `Event` or `Player`
    label: str
    help: str
    read: Callable[[str], Any] = tidy
    choices: Mapping[Any, str] = {}  # if any, it is chosen and not typed
    write: Callable[[Any], str] = str

    def typed(self, text: str) -> object:
        """A choice may be typed as the file spells it, or as it is shown in any language."""
        if not self.choices:
            return self.read(text)
        for value, label in self.choices.items():
            if text.strip().lower() in (tr(label).lower(), label.lower(), str(value).lower()):
                return value
        for value, label in self.choices.items():
            if says(text, label):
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
        if isinstance(value, tuple):
            return "; ".join(map(self.write, value))
        return "" if value is None else self.write(value)

    def change_text(self, player: Player, value: object) -> str:
        new, old = (self.shown(each) or tr("none") for each in (value, getattr(player, self.name)))
        return tr("{player}: {detail} {new} (was {old})", player=player.name, detail=tr(self.label), new=new, old=old)


def _is_automatic(text: str) -> bool:
    return text.strip().lower() in ("", "auto") or (text.strip().isalpha() and says(text, mark("automatic")))


def _number(what: str, most: int) -> Callable[[str], int | None]:
    return lambda text: None if _is_automatic(text) else whole_number(text, tr(what), 1, most)


def _day_order() -> DayOrder | None:
    return "day-first" if has_the_day_first() else None


def _birth(text: str) -> str:
    return read_birth(text, _day_order())


def _day(text: str) -> date | None:
    if text.strip().isalpha() and says(text, mark("today")):
        return date.today()
    return read_date(text, _day_order()) if text.strip() else None


def _days(text: str) -> tuple[date, ...]:
    return tuple(read_date(part, _day_order()) for part in re.split(r"[;,\s]+", text) if part)


def _parted(separators: str) -> Callable[[str], tuple[str, ...]]:
    return lambda text: tuple(filter(None, map(tidy, re.split(f"[{separators}]", text))))


def _amount(amount: int) -> str:
    return money(amount) if amount else ""


def _federation(text: str) -> str:
    if not re.fullmatch("([A-Za-z]{3})?", text.strip()):
        raise Refused(tr("a federation has three letters, such as POR, not '{text}'", text=tidy(text)))
    return text.strip().upper()


_TYPED_BY_KIND: Mapping[object, Callable[[str], Any]] = {
    date: _day,
    Fraction: read_share,
    tuple[date, ...]: _days,
    tuple[str, ...]: _parted(";"),
}
_TYPED_SPECIALLY: Mapping[str, Callable[[str], Any]] = {
    "name": read_name,
    "federation": _federation,
    "unrated_rating": read_rating,
    "board_colours": read_colours,
    "round_times": read_times,
    "round_count": _number(mark("the rounds"), MOST_ROUNDS),
}


def _setting(name: str) -> Detail:
    option, kind = OPTIONS[name], kind_of(name)
    read = _number(option.label, option.most) if kind is int else _TYPED_BY_KIND.get(kind, tidy)
    if kind is int and Event._field_defaults[name] is not None:  # so it cannot be left empty
        read = partial(whole_number, what=name.replace("_", "-"), least=option.least, most=option.most)
    choices = _SWITCH if kind is bool else option.choices
    if name == "format":
        choices = {code: system.label for code, system in FORMATS.items()}
    write: Callable[[Any], str] = day_text if kind in (date, tuple[date, ...]) else str
    return Detail(name, option.label, option.help, _TYPED_SPECIALLY.get(name, read), choices, write)


# fmt: off
_SHOWN_FIRST = (
    "name", "format", "boards", "primary_score", "round_count", "match_games", "playoff", "blitz_playoff",
    "third_place", "check_in", "check_in_each_round", "rating_order", "fide_rated", "first_colour", "baku",
    "unrated_rating", "tiebreak_edition", "prize_sharing", "one_prize_each", "rating_list",
)
SETTINGS = {name: _setting(name) for name in dict.fromkeys([*_SHOWN_FIRST, *OPTIONS]) if OPTIONS[name].label}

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
    Detail("born", mark("Born"), mark("1994-03-17, or the year alone"), _birth),
    Detail("tags", mark("Tags"), mark("For categories, with commas between them"), _parted(",;")),
    Detail("national_id", mark("National ID"), ""),
    Detail("k", mark("K factor"), mark("For the estimated rating change"), _number(mark("K"), 100)),
    Detail("fixed_board", mark("Fixed board"), mark("For a player who cannot move"), _number(mark("the board"), 9999)),
    Detail("fee", mark("Entry fee"), mark("What is due"), read_amount, write=_amount),
    Detail("paid", mark("Paid"), mark("So far"), read_amount, write=_amount),
    Detail("norm_federation", mark("For norms"), mark("The federation that FID stands for, such as RUS"), _federation),
)}
# fmt: on
TEAM_DETAILS = {
    name: PLAYER_DETAILS[name]
    for name in ("name", "rating", "federation", "club", "tags", "fixed_board", "fee", "paid")
} | {
    "name": Detail("name", mark("Name"), "", read_name),
    "rating": Detail("rating", mark("Rating"), mark("Empty takes the mean of the best players"), read_rating),
    "fixed_board": PLAYER_DETAILS["fixed_board"]._replace(label=mark("Fixed table"), help=""),
}


def details_of(tournament: Tournament, key: PlayerKey) -> list[Detail]:
    if key in tournament.members:
        names = [name for name in PLAYER_DETAILS if name != "fixed_board"]
    else:
        names = list(TEAM_DETAILS if tournament.has_teams else PLAYER_DETAILS)
    player = tournament.everybody.get(key)
    if "norm_federation" in names and not (player and (player.federation == "FID" or player.norm_federation)):
        names.remove("norm_federation")
    details = TEAM_DETAILS if tournament.has_teams and key not in tournament.members else PLAYER_DETAILS
    return [details[name] for name in names if has_setting(tournament, name)]
