"""Changing a season: its events, its rules, and who is who."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from touchmove.core.edits.prizes import add_category, remove_category
from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.language.text import harmless, slug, words
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event
from touchmove.core.model.points import POINT, Points, amount_text, decimal, hundredths
from touchmove.core.model.records import Tournament
from touchmove.core.model.season import Appearance, Pair, Season, SeasonTiebreak, Stage, StageScore, Year
from touchmove.core.model.typed import read_name, whole_number
from touchmove.core.players.members import membership


class SeasonChange(NamedTuple):
    season: Season
    summary: str


SeasonEdit: TypeAlias = Callable[[Season], SeasonChange]


def add_events(season: Season, files: Sequence[str]) -> SeasonChange:
    known = {stage.file for stage in season.events}
    new = [file for file in dict.fromkeys(files) if file not in known]
    summary = [trn("Added {count} event", "Added {count} events", len(new))]
    if again := [file for file in files if file in known]:
        summary.append(tr("In the season already: {files}", files=listed(again)))
    return SeasonChange(season._replace(events=(*season.events, *map(Stage, new))), ". ".join(summary))


def _place_of(season: Season, file: str) -> int:
    files = [stage.file for stage in season.events]
    if file not in files:
        raise Refused(with_suggestion(tr("the season has no event {file}", file=file), file, files))
    return files.index(file)


def remove_event(season: Season, file: str) -> SeasonChange:
    index = _place_of(season, file)
    rest = *season.events[:index], *season.events[index + 1 :]
    return SeasonChange(season._replace(events=rest), tr("{file} is out of the season; the file stays", file=file))


def move_event(season: Season, file: str, place: int) -> SeasonChange:
    events = list(season.events)
    place = max(1, min(place, len(events)))
    events.insert(place - 1, events.pop(_place_of(season, file)))
    return SeasonChange(season._replace(events=tuple(events)), tr("{file} is event {place}", file=file, place=place))


def relocate_event(season: Season, file: str, new: str) -> SeasonChange:
    """After its file has been renamed. What is settled about its players stays."""

    def moved(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
        def one(seat: Appearance) -> Appearance:
            return seat._replace(file=new) if seat.file == file else seat

        return tuple((one(first), one(second)) for first, second in pairs)

    if any(stage.file == new for stage in season.events):
        raise Refused(tr("In the season already: {files}", files=new))
    events = list(season.events)
    events[_place_of(season, file)] = events[_place_of(season, file)]._replace(file=new)
    changed = season._replace(events=tuple(events), same=moved(season.same), different=moved(season.different))
    return SeasonChange(changed, tr("{file} is now {new}", file=file, new=new))


def weigh(season: Season, file: str, text: str) -> SeasonChange:
    events, index, weight = list(season.events), _place_of(season, file), _points(text, 100)
    events[index] = events[index]._replace(weight=weight)
    return SeasonChange(
        season._replace(events=tuple(events)),
        tr("{file} has the weight {weight}", file=file, weight=amount_text(weight)),
    )


def settle(season: Season, year: Year, one: Appearance, other: Appearance, are_the_same: bool) -> SeasonChange:
    """Two members are joined by their first appearances. An appearance that is settled apart leaves its member."""
    of = membership(year).of
    for seat in one, other:
        if seat not in of:
            raise Refused(
                with_suggestion(
                    tr("the season has no player {player}", player=harmless(str(seat))), str(seat), map(str, of)
                )
            )
    names = {"one": of[one].player.name, "other": of[other].player.name}
    if one == other:
        raise Refused(tr("choose two different players"))
    if are_the_same and of[one] is not of[other] and (both := of[one].keys.keys() & of[other].keys.keys()):
        raise Refused(
            tr(
                "{one} and {other} are both in {file}, so they are two people",
                file=year.season.events[min(both)].file,
                **names,
            )
        )
    if are_the_same:
        between = {of[one], of[other]}
        apart = tuple(pair for pair in season.different if {of.get(seat) for seat in pair} != between)
        joined = (
            tuple(dict.fromkeys([*season.same, (of[one].first, of[other].first)])) if len(between) > 1 else season.same
        )
        return SeasonChange(
            season._replace(same=joined, different=apart), tr("{one} and {other} are one person", **names)
        )
    leaving = max(one, other, key=lambda seat: _place_of(season, seat.file))
    same = tuple(pair for pair in season.same if of[one] is not of[other] or leaving not in pair)
    different = tuple(dict.fromkeys([*season.different, (one, other)]))
    return SeasonChange(
        season._replace(same=same, different=different), tr("{one} and {other} are two people", **names)
    )


class SeasonSetting(NamedTuple):
    """Its label and help are marked."""

    label: str
    help: str
    shown: Callable[[Season], str]  # as it can be typed
    changed: Callable[[Season, str], Season]


def _points(text: str, most: int = 9999) -> Points:
    if not 0 <= (points := hundredths(text)) <= most * POINT:
        raise Refused(tr("'{text}' is not from {least} to {most}", text=text.strip()[:20], least=0, most=most))
    return points


def _points_text(season: Season) -> str:
    return " ".join(map(decimal, season.places)) if season.points == StageScore.PLACES else season.points


def _with_points(season: Season, text: str) -> Season:
    if slug(text) in list(StageScore):
        return season._replace(points=StageScore(slug(text)))
    places = re.split(r"[-;\s]+|, " if re.search(r"[-;\s]", text.strip()) else ",", text.strip())
    if not re.match("[0-9]", text.strip()):
        raise Refused(tr("the points are game-points, field-size, or those of each place, such as 25 18 15"))
    return season._replace(points=StageScore.PLACES, places=tuple(_points(each.rstrip(",")) for each in places if each))


def _optional(text: str, what: str, most: int) -> int | None:
    return None if text.strip().lower() in ("", "all", "none") else whole_number(text, what, 1, most)


def _with_tiebreaks(season: Season, text: str) -> Season:
    names = [name for name in words(text) if name != "none"]
    for name in names:
        if name not in list(SeasonTiebreak):
            raise Refused(tr("'{text}' is not one of {choices}", text=name[:30], choices=", ".join(SeasonTiebreak)))
    return season._replace(tiebreaks=tuple(map(SeasonTiebreak, dict.fromkeys(names))))


# fmt: off
SEASON_SETTINGS = {
    "name": SeasonSetting(mark("Name"), mark("The season's name, on every report."),
                          lambda s: s.name, lambda s, text: s._replace(name=read_name(text))),
    "points": SeasonSetting(mark("An event is worth"), mark("game-points; field-size; or by place, as 25 18 15 12 10."),
                            _points_text, _with_points),
    "taking-part": SeasonSetting(mark("For taking part"), mark("Points added for each event played."),
                                 lambda s: decimal(s.taking_part),
                                 lambda s, text: s._replace(taking_part=_points(text))),
    "best": SeasonSetting(mark("Events that count"), mark("Each player's best so many. Empty counts all."),
                          lambda s: str(s.best or ""), lambda s, text: s._replace(best=_optional(text, "best", 999))),
    "tiebreaks": SeasonSetting(mark("Tie-breaks"), mark("In order, any of: firsts, wins, played, dropped."),
                               lambda s: " ".join(s.tiebreaks), _with_tiebreaks),
    "newcomer-rating": SeasonSetting(mark("The unrated start at"), mark("Empty waits for five rated games."),
                                     lambda s: str(s.newcomer_rating or ""),
                                     lambda s, text: s._replace(newcomer_rating=_optional(text, "rating", 3000))),
}
# fmt: on


def change_season(season: Season, name: str, text: str, start: date | None = None) -> SeasonChange:
    """`start` dates the age groups."""
    if slug(name) in ("category", "no-category"):
        holder = Tournament(Event(start=start), categories=season.categories)
        change = (add_category if slug(name) == "category" else remove_category)(holder, text)
        return SeasonChange(season._replace(categories=change.tournament.categories), change.summary)
    if (setting := SEASON_SETTINGS.get(slug(name))) is None:
        known = [*SEASON_SETTINGS, "category", "no-category"]
        raise Refused(with_suggestion(tr("there is no setting '{name}'", name=name[:40]), name[:40], known))
    changed = setting.changed(season, text)
    return SeasonChange(changed, f"{tr(setting.label)}: {setting.shown(changed) or tr('none')}")
