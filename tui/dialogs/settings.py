"""The event's settings, each in short and with its way of being changed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from touchmove.core.edits import apart, prizes
from touchmove.core.edits import event as edits
from touchmove.core.edits.change import Change
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.possible import insist
from touchmove.core.edits.settings import EVERY_SETTING, settings_of
from touchmove.core.language.messages import capitalised, tr
from touchmove.core.model.event import MOST_ROUNDS, Affiliation, Group, TeamScore
from touchmove.core.model.points import money, spoken
from touchmove.core.model.records import Tournament
from touchmove.core.scoring.team_matches import board_colours
from touchmove.core.standings.categories import rule_of
from touchmove.core.standings.category_rules import RULE_HELP
from touchmove.core.systems.registry import FORMATS, system_of
from touchmove.core.systems.tiebreak_order import order_of
from touchmove.tui.desk import Desk
from touchmove.tui.dialogs.choosing import ask_for
from touchmove.tui.dialogs.criteria import Criteria
from touchmove.tui.dialogs.making import make
from touchmove.tui.dialogs.menu import Errand, Item, LiveMenu, choose, choose_and_do
from touchmove.tui.dialogs.prompt import ask_text


class SettingLine(NamedTuple):
    label: str
    value: str
    help: str
    group: Group
    is_fixed: bool = False


def setting_lines(tournament: Tournament) -> dict[str, SettingLine]:
    """Group by group. The line of the prizes has the categories too."""
    fund = sum(prize.amount for prize in tournament.prizes)
    in_short = {
        "tiebreaks": " ".join(order_of(tournament.event)) or tr("none"),
        "scoring": edits.scoring_text(tournament.scoring),
        "bye": spoken(edits.bye_points(tournament)),
        "game_scoring": edits.scoring_text(tournament.game_scoring),
        "bye_game_points": spoken(edits.bye_points(tournament, TeamScore.GAME_POINTS)),
        "board_colours": board_colours(tournament.event),
        "least_games": str(tournament.event.least_games or tr("half the rounds")),
        "apart": str(len(tournament.forbidden) or tr("none")),
        "prizes": tr("fund {amount}", amount=money(fund)) if fund else str(len(tournament.prizes) or tr("none")),
        **({"format": tr(system_of(tournament).label)} if tournament.event.games_a_round > 1 else {}),
        "club_prizes": prizes.club_prizes_text(tournament),
        "club_scorers": tr("best {count}", count=tournament.event.club_scorers)
        if tournament.event.club_scorers
        else "",
        "round_count": system_of(tournament).rounds_setting_text(),
    }
    helps = {
        "tiebreaks": tr("In order, after points: {order}", order=in_short["tiebreaks"]),
        "round_count": system_of(tournament).rounds_advice(),
    }
    lines = {}
    for name, setting in settings_of(tournament).items():
        if name in in_short or name in SETTINGS:
            reason = edits.why_fixed(tournament, name) if name in SETTINGS else ""
            help = f"{capitalised(reason)}." if reason and tournament.rounds else helps.get(name) or tr(setting.help)
            value = in_short[name] if name in in_short else setting.values(tournament)[0]
            lines[name] = SettingLine(tr(setting.label), value, help, setting.group, bool(reason))
    return dict(sorted(lines.items(), key=lambda pair: list(Group).index(pair[1].group)))


async def change_setting(desk: Desk, name: str) -> None:
    if name == "tiebreaks":
        desk.push_screen(Criteria())
    elif name == "apart":
        desk.push_screen(LiveMenu(tr("Kept apart"), partial(_kept_apart, desk)))
    elif name == "prizes":
        desk.push_screen(LiveMenu(tr("Categories and prizes"), partial(_prizes, desk)))
    elif name == "club_prizes":
        setting = EVERY_SETTING[name]
        await _typed(desk, tr(setting.label), setting.values(desk.tournament)[0], tr(setting.help), setting.change)
    elif name == "format" and not desk.tournament.has_teams:
        await _choose_format(desk)
    elif name in ("scoring", "game_scoring", "bye", "bye_game_points"):
        label = tr("Win-draw-loss") if name.endswith("scoring") else tr("The bye is worth")
        help = tr("Such as 3-1-0.") if name.endswith("scoring") else tr("Such as 1, 0.5 or 0.")
        await _typed(desk, label, setting_lines(desk.tournament)[name].value, help, EVERY_SETTING[name].change)
    else:
        await _change_field(desk, name)


async def _choose_format(desk: Desk) -> None:
    """This is the one place where an individual event meets teams."""
    insist(edits.why_fixed(desk.tournament, "format"))
    current = desk.tournament.event.format
    formats = {code: system.label for code, system in FORMATS.items() if code == current or not system.is_typed}
    teams = partial(_typed, desk, tr("Boards in a match"), "4", "", EVERY_SETTING["boards"].change)
    items: list[Item[Errand]] = [
        Item(tr(label), partial(make, desk, partial(edits.set_format, code=code))) for code, label in formats.items()
    ]
    items += [
        Item(tr("Swiss, two games a round"), partial(make, desk, edits.set_two_game_swiss), tr("for blitz")),
        Item(tr("Teams…"), teams),
    ]
    await (await choose(desk, tr("Format"), items, list(formats).index(current)))()


async def _change_field(desk: Desk, name: str) -> None:
    tournament, help = desk.tournament, ""
    insist(edits.why_fixed(tournament, name))
    if name == "round_count" and tournament.rounds:
        await _end_early_or_add(desk)
        return
    if name == "round_count":
        help = f"{system_of(tournament).rounds_advice()} {tr('Empty is automatic.')}"

    async def take(value: object) -> None:
        await make(desk, partial(edits.change_setting, name=name, value=value))

    await ask_for(desk, SETTINGS[name], getattr(tournament.event, name), take, help)


async def _end_early_or_add(desk: Desk) -> None:
    current, last = desk.tournament.current, system_of(desk.tournament).last_round

    def end_after(round: int) -> Errand:
        return partial(make, desk, partial(edits.change_setting, name="round_count", value=round))

    items = [Item(tr("End after round {round}", round=current), end_after(current), key="e")] if current < last else []
    items += [Item(tr("Add round {round}", round=last + 1), end_after(last + 1), key="a")] if last < MOST_ROUNDS else []
    typed = partial(_typed, desk, tr("Rounds"), "", "", EVERY_SETTING["round_count"].change)
    await choose_and_do(desk, tr("Rounds"), [*items, Item(tr("Another number…"), typed, key="n")])


async def _typed(desk: Desk, label: str, text: str, help: str, edit: Callable[[Tournament, str], Change]) -> None:
    await ask_text(desk, label, lambda typed: make(desk, lambda tournament: edit(tournament, typed)), text, help=help)


def _kept_apart(desk: Desk) -> list[Item[Errand]]:
    async def explain() -> None:
        desk.say(tr("Del removes this rule."))

    async def every_group(same: Affiliation) -> None:
        def edit(tournament: Tournament, last: str) -> Change:
            return apart.forbid_within(tournament, same, last)

        await _typed(desk, tr("Apart until round"), "", tr("Empty is every round."), edit)

    help = tr("Numbers or names with semicolons between them; or 'club Porto'; or 'federation POR'.")
    items: list[Item[Errand]] = [
        Item(tr("Add…"), partial(_typed, desk, tr("Keep apart"), "", help, apart.forbid)),
        Item(tr("All club-mates or school-mates…"), partial(every_group, Affiliation.CLUB)),
        Item(tr("All compatriots…"), partial(every_group, Affiliation.FEDERATION)),
    ]
    for rule in desk.tournament.forbidden:
        remove = partial(make, desk, partial(apart.allow, rule=rule))
        items.append(Item(apart.forbidden_text(desk.tournament, rule), explain, remove=remove))
    return items


def _prizes(desk: Desk) -> list[Item[Errand]]:
    how = tr("From first place down: 500 300 100, or with trophies: 500 + Cup; 300; Medal")

    def item(name: str, rule: str) -> Item[Errand]:
        text = prizes.prizes_text(desk.tournament, name)
        label = tr("Prizes, {category}", category=name) if name else tr("Prizes, overall")
        return Item(
            name or tr("Overall"),
            partial(
                _typed, desk, label, text, how, lambda tournament, typed: prizes.set_prizes(tournament, name, typed)
            ),
            text or tr("no prizes"),
            help=tr("Open to: {rule}.", rule=rule),
            remove=partial(make, desk, partial(prizes.remove_category, name=name)) if name else None,
        )

    rules = tr("A rule, or 'Name: rule, rule'. Rules: {rules}", rules=RULE_HELP)
    add = partial(_typed, desk, tr("Category"), "", rules, prizes.add_category)
    return [
        item("", tr("everybody")),
        *(item(category.name, rule_of(category)) for category in desk.tournament.categories),
        Item(tr("Add a category…"), add, help=tr(EVERY_SETTING["category"].help)),
    ]
