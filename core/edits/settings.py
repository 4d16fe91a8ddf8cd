"""Every setting of an event, in one list for the console's panel and the command line."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from touchmove.core.edits import apart, event, prizes
from touchmove.core.edits.change import Change
from touchmove.core.edits.details import SETTINGS, Detail
from touchmove.core.edits.ties import set_tiebreaks
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import slug
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import OPTIONS, Group, TeamScore
from touchmove.core.model.points import decimal
from touchmove.core.model.records import Tournament
from touchmove.core.standings.categories import rule_of
from touchmove.core.systems.registry import has_setting
from touchmove.core.systems.tiebreak_order import order_of

Typed: TypeAlias = Callable[[Tournament, str], Change]


class Setting(NamedTuple):
    """Its label and help are marked, and translated where they are shown."""

    label: str
    help: str
    values: Callable[[Tournament], list[str]]  # each as it can be typed
    change: Typed
    group: Group = Group.BASICS
    choices: tuple[str, ...] = ()  # marked; if any, it is one of these


def _of_the_event(detail: Detail) -> Setting:
    return Setting(
        detail.label,
        detail.help,
        lambda tournament: [detail.shown(getattr(tournament.event, detail.name))],
        lambda tournament, text: event.change_setting(tournament, detail.name, detail.typed(text)),
        OPTIONS[detail.name].group,
        tuple(detail.choices.values()),
    )


def _tiebreaks(tournament: Tournament, text: str) -> Change:
    return set_tiebreaks(tournament, [] if text.strip().lower() == "none" else text.replace(";", ",").split(","))


def _scoring(tournament: Tournament, text: str) -> Change:
    return event.set_scoring(tournament, event.read_scoring(text, tournament.scoring))


def _prize_lists(tournament: Tournament) -> list[str]:
    names = dict.fromkeys(prize.category for prize in tournament.prizes)
    return [(f"{name}: " if name else "") + prizes.prizes_text(tournament, name) for name in names]


def _prizes(tournament: Tournament, text: str) -> Change:
    """`500 300`, or for a category `Girls: 100 50`."""
    name, colon, rest = text.partition(":")
    if not colon or '"' in name:
        return prizes.set_prizes(tournament, "", text)
    is_everybody = name.strip().lower() == "overall" and all(c.name.lower() != "overall" for c in tournament.categories)
    return prizes.set_prizes(tournament, "" if is_everybody else name, rest)


# fmt: off
_BY_THE_SETTING_BEFORE: Mapping[str, Mapping[str, Setting]] = {
    "round_count": {
        "tiebreaks": Setting(mark("Tie-breaks"), mark("In order, after points."),
                             lambda t: [", ".join(order_of(t.event))], _tiebreaks),
        "scoring": Setting(mark("Scoring"), mark("For a win, a draw and a loss."),
                           lambda t: [event.scoring_text(t.scoring)], _scoring, Group.RANKING),
        "bye": Setting(mark("Bye"), mark("The odd player's points."),
                       lambda t: [decimal(event.bye_points(t))], event.set_bye, Group.RANKING),
        "game_scoring": Setting(mark("Game points"), mark("For a win, a draw and a loss on one board."),
                                lambda t: [event.scoring_text(t.game_scoring)], event.set_game_scoring, Group.RANKING),
        "bye_game_points": Setting(mark("Bye, game points"), mark("The odd team's; usually those of a drawn match."),
                                   lambda t: [decimal(event.bye_points(t, TeamScore.GAME_POINTS))],
                                   event.set_bye_game_points, Group.RANKING),
    },
    "baku": {
        "apart": Setting(mark("Kept apart"), mark("Club-mates, school-mates, compatriots, or any players."),
                         lambda t: list(map(partial(apart.forbidden_text, t), t.forbidden)), apart.forbid,
                         Group.PAIRING),
    },
    "club_scorers": {
        "club_prizes": Setting(mark("School prizes"), mark("For clubs or schools, from first place down: Cup; 50."),
                               lambda t: [prizes.club_prizes_text(t)], prizes.set_club_prizes, Group.PRIZES),
    },
    "tiebreak_edition": {
        "category": Setting(mark("Categories"), mark("By age, sex, rating, club, federation or tag."),
                            lambda t: [f"{each.name}: {rule_of(each)}" for each in t.categories], prizes.add_category,
                            Group.PRIZES),
        "prizes": Setting(mark("Prizes"), mark("Categories, and the prizes of each."), _prize_lists, _prizes,
                          Group.PRIZES),
    },
}
# fmt: on
EVERY_SETTING = {
    name: setting
    for detail in SETTINGS.values()
    for name, setting in [(detail.name, _of_the_event(detail)), *_BY_THE_SETTING_BEFORE.get(detail.name, {}).items()]
}
_OTHER_NAMES = {  # typed on the command line, and the same in every language
    "rounds": "round_count",
    "tie-breaks": "tiebreaks",
    "match": "match_games",
    "level-match": "playoff",
    "rating": "rating_order",
    "baku-acceleration": "baku",
    "kept-apart": "apart",
    "unrated-count-as": "unrated_rating",
    "tie-rules": "tiebreak_edition",
    "categories": "category",
    "prizes-go": "prize_sharing",
    "fide-list": "rating_list",
    "start-date": "start",
    "end-date": "end",
    "chief-arbiter": "arbiter",
    "web-pages-folder": "site",
    "commit-to-git": "auto_commit",
    "school-ranking": "club_scorers",
    "school-prizes": "club_prizes",
    "least-players": "club_least_scorers",
    "groups-ranked": "clubs_by",
    "check-in-afresh": "check_in_each_round",
    "match-points": "scoring",
    "game-points": "game_scoring",
    "bye-match-points": "bye",
    "ranked-by": "primary_score",
    "colour-preference": "colour_rule",
}
_FOR_TEAMS = {  # the label and the help
    "scoring": (mark("Match points"), mark("For a match won, drawn and lost.")),
    "bye": (mark("Bye, match points"), mark("The odd team's; usually those of a drawn match.")),
    "apart": (mark("Kept apart"), mark("Teams, or those of a club or a federation, that must not meet.")),
    "check_in": (mark("Check-in"), mark("Pair only the teams confirmed present.")),
}
_ONLY_TYPED: Mapping[str, Typed] = {
    "games": event.set_games,
    "not-apart": apart.allow_typed,
    "no-category": prizes.remove_category,
}


def settings_of(tournament: Tournament) -> dict[str, Setting]:
    own = {name: setting for name, setting in EVERY_SETTING.items() if has_setting(tournament, name)}
    for name, (label, help) in _FOR_TEAMS.items() if tournament.has_teams else ():
        if name in own:
            own[name] = own[name]._replace(label=label, help=help)
    return own


def change_by_name(name: str) -> Typed:
    """A setting goes by its name, and some by a second one: `start` or `start-date`."""
    known = {other: EVERY_SETTING[own].change for other, own in _OTHER_NAMES.items()}
    known |= {slug(own): setting.change for own, setting in EVERY_SETTING.items()} | dict(_ONLY_TYPED)
    if slug(name) not in known:
        raise Refused(with_suggestion(tr("there is no setting '{name}'", name=name[:40]), name[:40], known))
    return known[slug(name)]
