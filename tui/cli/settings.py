"""The set command."""

from argparse import Namespace
from functools import partial

from touchmove.core.edits.change import Change, Edit, all_or_none
from touchmove.core.edits.settings import change_by_name, settings_of
from touchmove.core.errors import Refused
from touchmove.core.model import Tournament
from touchmove.tui.cli.terminal import make, open_desk


def _setting(tournament: Tournament, assignment: str) -> Change:
    name, equals, text = assignment.partition("=")
    if not equals:
        raise Refused(f"'{assignment}' needs a value, as in city=Porto")
    return change_by_name(name.strip())(tournament, text)


def set_(options: Namespace) -> None:
    desk = open_desk(options.file)
    if options.settings:
        edits: list[Edit] = [partial(_setting, assignment=assignment) for assignment in options.settings]
        print(make(desk, all_or_none(edits), options.yes).summary)
        return
    for name, setting in settings_of(desk.tournament).items():
        for value in setting.values(desk.tournament) or [""]:
            print(f"{name.replace('_', '-'):17} {value}".rstrip())
