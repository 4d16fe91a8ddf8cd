"""The set command."""

from argparse import Namespace
from functools import partial

from touchmove.core.edits.change import Change, Edit, all_or_none
from touchmove.core.edits.settings import change_by_name, settings_of
from touchmove.core.language.messages import tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Tournament
from touchmove.tui.cli.terminal import insist_on_agreement, make, opened


def split_setting(assignment: str) -> tuple[str, str]:
    name, equals, text = assignment.partition("=")
    if not equals:
        raise Refused(tr("'{setting}' needs a value, as in city=Porto", setting=assignment))
    return name.strip(), text


def assigned(tournament: Tournament, assignment: str) -> Change:
    name, text = split_setting(assignment)
    return change_by_name(name)(tournament, text)


def set_(options: Namespace) -> None:
    if options.file.is_dir():
        _set_in_every_section(options)
        return
    open_event = opened(options.file)
    if options.settings:
        edits: list[Edit] = [partial(assigned, assignment=assignment) for assignment in options.settings]
        print(make(open_event, all_or_none(edits), options.yes).summary)
        return
    settings = settings_of(open_event.tournament)
    width = max(17, *map(len, settings))
    for name, setting in settings.items():
        for value in setting.values(open_event.tournament) or [""]:
            print(f"{name.replace('_', '-'):{width}} {value}".rstrip())


def _set_in_every_section(options: Namespace) -> None:
    from touchmove.core.edits.sections import insist_on_shared
    from touchmove.core.storage.festival import Festival, section_name, try_out

    festival = Festival.opened(options.file)
    festival.insist_on_every_section()
    sections = festival.sections
    if not options.settings:
        raise Refused(tr("name a section's file to see its settings, or give settings for all"))
    for assignment in options.settings:
        insist_on_shared(assignment.partition("=")[0])
    edit = all_or_none([partial(assigned, assignment=assignment) for assignment in options.settings])
    questions = [try_out(section, edit) for section in sections]
    for section, question in zip(sections, questions):
        if question:
            insist_on_agreement(f"{section_name(section)}: {question}", options.yes)
    for section, question in zip(sections, questions):
        print(f"{section_name(section)}: {make(section, edit, options.yes, question).summary}")
