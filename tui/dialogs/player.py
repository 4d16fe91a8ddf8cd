"""One player's details and byes."""

import re
from functools import partial

from touchmove.core.edits import attendance, entries, rosters
from touchmove.core.edits.details import Detail, details_of
from touchmove.core.language.messages import capitalised, mark, tr
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.model.typed import whole_number
from touchmove.core.reports.table import Column, Report, Row, Table, name_column
from touchmove.core.systems.registry import system_of
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.choosing import ask_for, choose_player
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, LiveMenu, choose
from touchmove.tui.dialogs.prompt import ask_text

_USUAL_BYES = {
    Outcome.HALF_BYE: mark("half-point bye"),
    Outcome.ZERO_BYE: mark("zero-point bye"),
    Outcome.FULL_BYE: mark("full-point bye"),
}


def _details(tournament: Tournament, key: PlayerKey) -> list[tuple[Detail, object]]:
    player = tournament.everybody.get(key)
    return [(detail, getattr(player, detail.name)) for detail in details_of(tournament, key) if player]


def details_report(tournament: Tournament, key: PlayerKey) -> Report:
    rows = [
        Row((tr(detail.label), detail.shown(value) if value else "")) for detail, value in _details(tournament, key)
    ]
    rows += [
        Row((tr("Round {round}", round=round), system_of(tournament).unplayed_name(bye)))
        for round, bye in tournament.player(key).byes
    ]
    title = tr("Team") if tournament.has_teams and key in tournament.players else tr("Player")
    return Report(title, [Table([Column("", "<", "faint"), name_column("")], rows)])


async def offer_renumbering(desk: Desk) -> None:
    if desk.tournament.rounds and entries.may_renumber(desk.tournament):
        await make(desk, entries.renumber)


def edit_details(desk: Desk, key: PlayerKey) -> None:
    async def correct(detail: Detail, shown: object) -> None:
        await ask_for(
            desk,
            detail,
            shown,
            lambda value: make(desk, partial(entries.correct_detail, key=key, detail=detail, value=value)),
        )
        if detail.name in entries.RANKING_DATA:
            await offer_renumbering(desk)

    async def transfer() -> None:
        team = await choose_player(desk, tr("Move to the team"), desk.tournament.players)
        await make(desk, partial(rosters.transfer, key=key, team=team))

    def items() -> list[Item[Errand]]:
        member = desk.tournament.members.get(key)
        team: list[Item[Errand]] = [Item(tr("Team"), transfer, desk.tournament.name(member.team))] if member else []
        details: list[Item[Errand]] = [
            Item(tr(detail.label), partial(correct, detail, value), detail.shown(value))
            for detail, value in _details(desk.tournament, key)
        ]
        return details + team

    desk.push_screen(LiveMenu(desk.tournament.name(key), items))


async def book_bye(desk: Desk, key: PlayerKey) -> None:
    kinds = system_of(desk.tournament).requested_byes or _USUAL_BYES
    items: list[Item[Outcome | None]] = [
        Item(capitalised(tr(name)), kind, key=kind.lower()) for kind, name in kinds.items()
    ]
    items.append(Item(tr("Cancel a bye"), None, key="c"))
    bye = await choose(desk, desk.tournament.name(key), items)

    async def book(text: str) -> None:
        rounds = [whole_number(part, tr("a round"), 1, MOST_ROUNDS) for part in re.split(r"[,;\s]+", text.strip())]
        await make(desk, partial(attendance.book_bye, key=key, rounds=rounds, bye=bye))

    await ask_text(desk, tr("In round"), book, str(desk.tournament.current + 1), tr("several with spaces between"))
