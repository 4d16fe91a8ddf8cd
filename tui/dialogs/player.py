"""One player's details and byes."""

import re
from functools import partial
from typing import TYPE_CHECKING

from touchmove.core.edits import attendance, entries
from touchmove.core.edits.details import PLAYER_DETAILS, Detail
from touchmove.core.language.messages import tr
from touchmove.core.model.event import MOST_ROUNDS
from touchmove.core.model.records import PlayerKey, Tournament
from touchmove.core.model.results import REQUESTED_BYES, UNPLAYED_NAMES, Outcome
from touchmove.core.model.typed import whole_number
from touchmove.core.reports.table import Column, Report, Row, Table, name_column
from touchmove.core.systems.registry import has_setting
from touchmove.tui.dialogs.choosing import ask_for
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.prompt import Prompt

if TYPE_CHECKING:
    from touchmove.tui.console import Console


def _details(tournament: Tournament, key: PlayerKey) -> list[tuple[Detail, object]]:
    player = tournament.players.get(key)
    return [(d, getattr(player, d.name)) for d in PLAYER_DETAILS.values() if player and has_setting(tournament, d.name)]


def details_report(tournament: Tournament, key: PlayerKey) -> Report:
    rows = [
        Row((tr(detail.label), detail.shown(value) if value else "")) for detail, value in _details(tournament, key)
    ]
    rows += [Row((f"Round {round}", tr(UNPLAYED_NAMES[bye]))) for round, bye in tournament.player(key).byes]
    return Report("Player", [Table([Column("", "<", "faint"), name_column("")], rows)])


def offer_renumbering(console: "Console") -> None:
    if console.tournament.rounds and entries.may_renumber(console.tournament):
        console.make(entries.renumber)


def edit_details(console: "Console", key: PlayerKey) -> None:
    def correct(detail: Detail, value: object) -> None:
        edit = partial(entries.correct_detail, key=key, detail=detail, value=value)
        console.make(edit, partial(offer_renumbering, console) if detail.name in entries.RANKING_DATA else lambda: None)

    def items() -> list[Item]:
        return [
            Item(
                tr(detail.label),
                partial(ask_for, console, detail, value, partial(correct, detail)),
                detail.shown(value),
            )
            for detail, value in _details(console.tournament, key)
        ]

    console.open(Menu(console, console.tournament.name(key), items))


def book_bye(console: "Console", key: PlayerKey) -> None:
    def in_rounds(bye: Outcome | None, text: str) -> None:
        rounds = [whole_number(part, "a round", 1, MOST_ROUNDS) for part in re.split(r"[,;\s]+", text.strip())]
        console.make(partial(attendance.book_bye, key=key, rounds=rounds, bye=bye))

    def ask_rounds(bye: Outcome | None) -> None:
        following = str(console.tournament.current + 1)
        console.open(Prompt(console, "In round", partial(in_rounds, bye), following, "several with spaces between"))

    items = [
        Item(f"{word.capitalize()}-point bye", partial(ask_rounds, bye), key=word[0])
        for word, bye in REQUESTED_BYES.items()
    ]
    items.append(Item("Cancel a bye", partial(ask_rounds, None), key="c"))
    console.open(Menu(console, console.tournament.name(key), items))
