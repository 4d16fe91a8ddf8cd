"""What only the live site has: the page for reporting a result, and QR codes for the wall and the badges."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from touchmove.core.edits import claims
from touchmove.core.language.messages import language_now, tr
from touchmove.core.language.text import folded
from touchmove.core.model.event import ReportsCount
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import OUTCOMES, Outcome, Result
from touchmove.core.reports.html import TEMPLATES, template_text
from touchmove.core.reports.site.page import Frame, Link, Page, Site, fixed, framed, part
from touchmove.core.reports.site.player import seats_in
from touchmove.core.systems.registry import system_of

REPORT_PAGE = "report.html"
CLAIMED = {"win": Outcome.WIN, "draw": Outcome.DRAW, "loss": Outcome.LOSS}


class Badge(NamedTuple):
    tournament: Tournament
    player: PlayerKey
    address: str


def _code(address: str) -> Markup:
    import segno  # only these pages need it

    return Markup(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="white"))


def code_as_text(address: str) -> list[str]:
    """Two of its rows to a line, with the light parts drawn, as most terminals are dark."""
    import segno

    rows = [*segno.make_qr(address, error="l").matrix_iter(border=2)]
    pairs = zip(rows[::2], [*rows[1::2], [1] * len(rows)])
    return ["".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower)) for upper, lower in pairs]


def poster_page(name: str, address: str) -> Page:
    def render() -> str:
        title = tr("Pairings and standings on your phone")
        return framed(Frame(name), title, part("poster", title, _code(address), address))

    return Page(address, render)


def badge_holders(tournament: Tournament) -> list[PlayerKey]:
    """In the order of the alphabet, to be handed out."""
    keys = (key for key, player in tournament.people.items() if not player.withdrawn_from)
    return sorted(keys, key=lambda key: folded(tournament.name(key)))


def badges_html(badges: Sequence[Badge]) -> str:
    cards = []
    for tournament, key, address in badges:
        player = tournament.player(key)
        side = tournament.name(player.team) if player.team else player.club
        cards.append({"event": tournament.event.name, "name": player.titled_name, "side": side, "code": _code(address)})
    words = {"title": tr("Badges"), "how": tr("Scan to report your result. Do not let others scan it.")}
    return TEMPLATES.get_template("badges.html").render(cards=cards, words=words, language=language_now().code)


def reporting_pages(name: str) -> Site:
    def render() -> str:
        frame = Frame(name, (Link("index.html", tr("Pairings")), Link(REPORT_PAGE, tr("Report a result"))))
        words = {"badge": tr("Scan the code on your badge."), "offline": tr("It was not sent. Try again.")}
        return framed(frame, tr("Report a result"), part("reporting", words), REPORT_PAGE)

    return {REPORT_PAGE: Page(name, render), "report.js": fixed(template_text("report.js"))}


def reporters_view(tournament: Tournament, key: PlayerKey, known: claims.Claims) -> dict[str, object]:
    """A player sees the own claim, and never the opponent's."""
    round, games = system_of(tournament).round_in_play, []
    labels = {"win": tr("I won"), "draw": tr("Draw"), "loss": tr("I lost")}
    open_games = claims.own_games(tournament, key)
    seats = seats_in(tournament, key, round) if round else []
    for (name, game), seat in zip(open_games.items(), seats):
        said = known.get(name, {})
        own = OUTCOMES[said.get(key)][game.players.index(key)]
        choices = [] if game.result else [[word, label, CLAIMED[word] == own] for word, label in labels.items()]
        games.append(
            {
                "game": name,
                "seat": list(seat),
                "choices": choices,
                "state": "" if game.result else _state(tournament, key, said),
            }
        )
    idle = [{"seat": list(seat), "choices": [], "state": ""} for seat in seats] or [
        {"seat": ["", tr("You have no game now."), "", ""], "choices": [], "state": ""}
    ]
    return {"name": tournament.name(key), "games": games or idle}


def _state(tournament: Tournament, key: PlayerKey, said: Mapping[PlayerKey, Result]) -> str:
    if key not in said:
        return ""
    if claims.undisputed(said) is None:
        return tr("Your opponent reports otherwise. Correct yours, or go to the arbiter.")
    if tournament.event.reports_count == ReportsCount.AGREED and len(said) == 1:
        return tr("Sent. It counts once your opponent reports the same.")
    return tr("Sent. It counts once the arbiter accepts it.")
