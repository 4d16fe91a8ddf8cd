"""Commands on a season's file."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from touchmove.core.edits import season as edits
from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import tr, trn
from touchmove.core.language.text import name_from_file
from touchmove.core.model.errors import Refused, Unreadable
from touchmove.core.model.season import Season, Year, read_appearance
from touchmove.core.players.members import membership
from touchmove.core.players.numbering import called
from touchmove.core.reports import season as reports
from touchmove.core.reports.table import Report
from touchmove.core.standings.categories import rule_of
from touchmove.core.storage.opening import read_tournament
from touchmove.core.storage.season import OpenSeason, file_from
from touchmove.tui.cli.entering import say_created
from touchmove.tui.cli.settings import split_setting
from touchmove.tui.cli.terminal import show, warn


def season(options: Namespace) -> None:
    """Nothing is written unless all of it can be done."""
    path, is_new = options.file, not options.file.exists()
    files = [each for each in options.events if each.resolve() != path.resolve()]
    if is_new and options.remove:
        raise Unreadable(path, tr("there is no such season"))
    for each in () if options.remove else files:
        read_tournament(each)
    opened = OpenSeason(path)
    names = [file_from(path, each) if is_new else opened.file_for(each) for each in files]
    steps = [*_on_events(options, names), *_on_settings(options), *_on_players(options, opened)]
    if is_new:
        created, _ = _in_turn(steps)(Season(name_from_file(path.stem)))
        OpenSeason.created(path, created)
        say_created(path, [trn("{count} event", "{count} events", len(created.events))])
    elif steps:
        print(opened.apply(_in_turn(steps)))
    else:
        show(lambda: reports.event_list(opened.season, opened.events), Namespace(format="text", language=None))
    warn(*(str(event) for event in opened.events if isinstance(event, Refused)))
    if not any(isinstance(event, Refused) for event in opened.events):
        _name_the_doubts(opened)


def _on_events(options: Namespace, files: list[str]) -> Iterator[edits.SeasonEdit]:
    if not files and (options.remove or options.weight or options.place):
        raise Refused(tr("name the events"))
    if options.remove:
        yield from (partial(edits.remove_event, file=file) for file in files)
    elif files:
        yield partial(edits.add_events, files=files)
        yield from (partial(edits.weigh, file=file, text=options.weight) for file in files if options.weight)
        yield from (
            partial(edits.move_event, file=file, place=options.place + n)
            for n, file in enumerate(files)
            if options.place
        )


def _on_settings(options: Namespace) -> Iterator[edits.SeasonEdit]:
    for name in "name", "points", "best":
        if (text := getattr(options, name)) is not None:
            yield partial(edits.change_season, name=name, text=text)


def _on_players(options: Namespace, opened: OpenSeason) -> Iterator[edits.SeasonEdit]:
    for pairs, are_the_same in (options.same, True), (options.different, False):
        for one, other in pairs:
            yield partial(
                edits.settle,
                year=opened.year,
                one=read_appearance(one),
                other=read_appearance(other),
                are_the_same=are_the_same,
            )


def _in_turn(steps: Sequence[edits.SeasonEdit]) -> edits.SeasonEdit:
    def edit(season: Season) -> edits.SeasonChange:
        summaries = []
        for step in steps:
            season, summary = step(season)
            summaries.append(summary)
        return edits.SeasonChange(season, ". ".join(summaries))

    return edit


def _name_the_doubts(opened: OpenSeason) -> None:
    if doubts := membership(opened.year).doubts:
        warn(tr("These may be one person each, and count as two until `season --same` or `--different` settles it:"))
        warn(
            *(
                f"- {one.player.name} ({one.first}), {other.player.name} ({other.first}): {tr(why)}"
                for one, other, why in doubts
            )
        )


def set_(options: Namespace) -> None:
    opened = OpenSeason(options.file)
    if options.settings:
        steps = [
            partial(edits.change_season, name=name, text=text, start=opened.start)
            for name, text in map(split_setting, options.settings)
        ]
        print(opened.apply(_in_turn(steps)))
        return
    lines = [(name, setting.shown(opened.season)) for name, setting in edits.SEASON_SETTINGS.items()]
    lines += (("category", f"{each.name}: {rule_of(each)}") for each in opened.season.categories)
    print("\n".join(f"{name:17} {value}".rstrip() for name, value in lines))


def standings(options: Namespace) -> None:
    _insist_on_none(options, "round", "tiebreaks", "unrated", "edition")
    opened = OpenSeason(options.file)
    show(lambda: reports.grand_prix(opened.year, options.category or ""), options)
    _name_the_doubts(opened)


def explain(options: Namespace) -> None:
    _insist_on_none(options, "round", "tiebreaks", "unrated", "board", "against", "pairing")
    year = OpenSeason(options.file).year
    members = {str(member.first): member for member in membership(year).members}
    wanted = options.player or ""
    found = [wanted] if wanted in members else called({key: own.player.name for key, own in members.items()}, wanted)
    if not found:
        raise Refused(tr("no player is called '{name}'", name=wanted))
    if found[1:]:
        raise Refused(tr("'{name}' fits several; give the key: {keys}", name=wanted, keys=listed(found)))
    show(lambda: reports.member_card(year, members[found[0]]), options)


def report_named(options: Namespace, name: str) -> Callable[[Year], Report]:
    _insist_on_none(options, "round")
    if name.lower() not in reports.SEASON_REPORTS:
        raise Refused(with_suggestion(tr("there is no report '{report}'", report=name), name, reports.SEASON_REPORTS))
    return reports.SEASON_REPORTS[name.lower()]


def report(options: Namespace) -> None:
    if options.name is None:
        print("\n".join(reports.SEASON_REPORTS))
    else:
        build = report_named(options, options.name)
        show(lambda: build(OpenSeason(options.file).year), options)


def _insist_on_none(options: Namespace, *names: str) -> None:
    for name in names:
        if getattr(options, name) not in (None, False):
            raise Refused(tr("{option} does not apply to a season", option=f"--{name}"))
