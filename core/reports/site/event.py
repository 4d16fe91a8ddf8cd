"""The pages of one tournament."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

from markupsafe import Markup

from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded
from touchmove.core.model.memo import by_identity
from touchmove.core.model.records import Player, PlayerKey, Tournament
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.reports.html import public_html
from touchmove.core.reports.pairings import RESULT_POSITION
from touchmove.core.reports.site.bracket import bracket_html
from touchmove.core.reports.site.page import (
    Findable,
    Frame,
    Link,
    Page,
    Site,
    basis_of,
    digest,
    framed,
    part,
    player_page,
)
from touchmove.core.reports.site.player import later_seats, player_html
from touchmove.core.standings.ranks import Standings, latest_round, standings
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.system import Action, View

_TABS = {
    "pairings": mark("Pairings"),
    "matches": mark("Matches"),
    "pairings-by-name": mark("By name"),
    "standings": mark("Standings"),
    "crosstable": mark("Crosstable"),
    "bracket": mark("Bracket"),
    "schedule": mark("All rounds"),
    "team-sheets": mark("Teams"),
    "board-prizes": mark("Board prizes"),
    "clubs": mark("Clubs and schools"),
    "prizes": mark("Prizes"),
    "start-list": mark("Players"),
    "tiebreaks": mark("Tie-breaks"),
}
_OF_THE_ROUND_IN_PLAY = {View.PAIRINGS, View.MATCHES, View.PAIRINGS_BY_NAME}
_OF_EVERY_ROUND = {View.BRACKET, View.SCHEDULE}
_FEW_LINES = 15  # fill the big screen in one column
_OF_NO_ROUND = {"start-list", "tiebreaks"}


def public_reports(tournament: Tournament) -> list[str]:
    """Those that have something to show, the most wanted first."""
    system = system_of(tournament)
    shown = {"start-list", "tiebreaks"} if system.allows(Action.BREAK_TIES) else {"start-list"}
    if tournament.rounds:
        shown.update(
            system.round_views,
            system.standings_views,
            ["prizes"] if tournament.prizes or tournament.club_prizes else [],
        )
        shown.update(["clubs"] if tournament.event.club_scorers else [])
        shown.update(["team-sheets"] if tournament.has_teams else [])
    return [name for name in _TABS if name in shown]


def last_finished_round(tournament: Tournament) -> int:
    system = system_of(tournament)
    if system.is_typed:
        return tournament.current
    return max((n for n in range(1, system.round_in_play + 1) if not tournament.round(n).open_games), default=0)


_round_digest = by_identity(digest, calls=256)


@by_identity
def _people_digest(players: Mapping[PlayerKey, Player]) -> str:
    """Without what only the desk sees."""
    return digest([(key, player._replace(checked_in=False, fee=0, paid=0)) for key, player in players.items()])


class EventSite:
    def __init__(
        self, tournament: Tournament, round: int | None = None, around: Frame | None = None, forecast: str = ""
    ) -> None:
        """`round` is shown first. `around` is the frame of a section, or of a season's event. `forecast` is HTML."""
        self.tournament, self.system, self.forecast = tournament, system_of(tournament), Markup(forecast)
        self.in_play = self.system.round_in_play if round is None else round
        self.finished = last_finished_round(tournament) if round is None else standings(tournament, round).round
        self.names = public_reports(tournament)
        around = around or Frame("")
        tabs = [Link(f"{name}.html", tr(_TABS[name])) for name in self.names]
        tabs += [Link("forecast.html", tr("Forecast"))] if forecast else []
        tabs += [Link("screen.html", tr("Big screen"))] if tournament.rounds and not self.system.is_typed else []
        self.frame = around._replace(name=tournament.event.name, tabs=(*around.tabs, *tabs))
        rules = tournament._replace(players={}, members={}, rounds=(), log=(), departed=())
        people = map(_people_digest, (tournament.players, tournament.members))
        progress = len(tournament.rounds), tournament.current, self.in_play, self.system.round_count
        self.basis = basis_of(self.frame, rules, *people, *progress, latest_round(tournament))
        self._rounds = [_round_digest(each) for each in tournament.rounds]

    def basis_up_to(self, round: int) -> str:
        return digest(self.basis, self._rounds[:round])

    def pages(self) -> Site:
        pages = {f"{name}.html": self._tab(name) for name in self.names}
        pages["index.html"] = pages[f"{self.names[0]}.html"]
        for number in range(1, latest_round(self.tournament) + 1) if self.system.knows_its_rounds else ():
            pages |= {f"{name}-{number}.html": self._report(name, number) for name in ("pairings", "standings")}
        pages |= screen_pages(self.frame, [self])
        if self.forecast:
            render = partial(framed, self.frame, tr("Forecast"), self.forecast, "forecast.html")
            pages["forecast.html"] = Page(digest(self.basis, self.forecast), render)
        settled = self.basis_up_to(self.finished)
        for key in self.tournament.everybody:
            later = later_seats(self.tournament, key, self.finished)
            pages[player_page(key)] = Page(digest(settled, later), partial(self._player, key))
        return pages

    def findable(self, folder: str = "", section: str = "") -> Iterator[Findable]:
        for key, player in sorted(self.tournament.everybody.items(), key=lambda each: folded(each[1].name)):
            side = self.tournament.name(player.team) if player.team else player.club
            yield Findable(player.name, ", ".join(filter(None, [section, side])), folder + player_page(key))

    def _tab(self, name: str) -> Page:
        if name == View.BRACKET:
            basis = self.basis_up_to(len(self._rounds))
            return Page(
                basis,
                lambda: framed(
                    self.frame, tr(_TABS[name]), bracket_html(self.tournament, self.in_play), f"{name}.html"
                ),
            )
        if name in _OF_NO_ROUND:
            return self._report(name, 0)
        if name in _OF_EVERY_ROUND:
            return self._report(name, len(self._rounds))
        return self._report(name, self.in_play if name in _OF_THE_ROUND_IN_PLAY else self.finished)

    def _report(self, name: str, round: int) -> Page:
        def render() -> str:
            shown = (
                self.tournament.with_event(self.tournament.event._replace(check_in=False))
                if name in _OF_NO_ROUND
                else self.tournament
            )
            report = REPORTS[name](shown, round)
            return framed(
                self.frame,
                report.title,
                public_html(report, player_page),
                f"{name}.html",
                self._round_links(name, round),
            )

        return Page(digest(self.basis_up_to(round), round), render)

    def _round_links(self, name: str, shown: int) -> list[Link]:
        if name not in ("pairings", "standings") or not self.system.knows_its_rounds:
            return []
        label = self.system.round_title if self.system.eliminates else str
        return [Link(f"{name}-{n}.html", label(n), n == shown) for n in range(1, latest_round(self.tournament) + 1)]

    @cached_property
    def _standings(self) -> Standings:
        return standings(self.tournament, self.finished)

    def _player(self, key: PlayerKey) -> str:
        body = player_html(self.tournament, self._standings, key, self.in_play)
        return framed(self.frame, self.tournament.name(key), body)

    def screen_lines(self, by_name: bool) -> tuple[str, list[Sequence[str]]]:
        """A title, and the few cells of each line that can be read from afar."""
        if not self.in_play:
            return tr("No round has been paired yet."), []
        report = REPORTS[View.PAIRINGS_BY_NAME if by_name else View.PAIRINGS](self.tournament, self.in_play)
        places = (0, 2, 3) if by_name else (0, 1, RESULT_POSITION, 7)
        return report.title, [[row.cells[place] for place in places] for row in report.tables[0].rows if not row.tone]


def screen_pages(frame: Frame, events: Sequence[EventSite]) -> Site:
    def render(by_name: bool) -> str:
        lists = [each.screen_lines(by_name) for each in events]
        if events[1:]:
            lists = [
                (f"{each.tournament.event.section or each.frame.name} · {title}", lines)
                for each, (title, lines) in zip(events, lists)
            ]
        is_short = sum(1 + len(lines) for _, lines in lists) <= _FEW_LINES
        body = part("big_screen", lists, "by-name" if by_name else "few" if is_short else "")
        return framed(frame, tr("Big screen"), body, is_big=True)

    basis = digest(frame, *(each.basis_up_to(each.in_play) for each in events))
    return {
        "screen.html": Page(basis, partial(render, False)),
        "screen-by-name.html": Page(basis, partial(render, True)),
    }
