"""The event's settings, as a panel of Setup."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from touchmove.core.edits import event as edits
from touchmove.core.edits import prizes
from touchmove.core.edits.change import Change, Edit
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.settings import EVERY_SETTING, settings_of
from touchmove.core.language.messages import capitalised, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.points import spoken
from touchmove.core.model.records import Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.reports.table import Row, Table
from touchmove.core.standings.categories import rule_of
from touchmove.core.standings.category_rules import RULE_HELP
from touchmove.core.standings.prizes import money
from touchmove.core.systems.registry import system_of
from touchmove.core.systems.tiebreak_order import order_of
from touchmove.tui.dialogs.choosing import ask_for
from touchmove.tui.dialogs.criteria import Criteria
from touchmove.tui.keys import key
from touchmove.tui.paint import Line, boxed, fit, justified, line_width, wrapped
from touchmove.tui.screens.screen import read_only
from touchmove.tui.widgets.grid import ListPane
from touchmove.tui.widgets.menu import Item, Menu
from touchmove.tui.widgets.prompt import Prompt


class _Line(NamedTuple):
    label: str
    value: str
    help: str
    change: Callable[[], None]
    fixed: bool = False


class Settings(ListPane):
    title = "In Setup's settings"
    modal = False

    def lines(self) -> dict[str, _Line]:
        tournament, own = self.tournament, self._own_lines()
        lines = {}
        for name, setting in settings_of(tournament).items():
            if name in own:
                value, change = own[name]
                help = f"In order, after points: {value}" if name == "tiebreaks" else tr(setting.help)
                lines[name] = _Line(tr(setting.label), value, help, change)
            elif name in SETTINGS:
                reason = edits.why_fixed(tournament, name)
                value, help = setting.values(tournament)[0], tr(setting.help)
                if name == "round_count":
                    value, help = system_of(tournament).rounds_setting_text(), system_of(tournament).rounds_advice()
                help = f"{capitalised(reason)}." if reason and tournament.rounds else help
                lines[name] = _Line(tr(setting.label), value, help, partial(self.change, name), bool(reason))
        return lines

    def _own_lines(self) -> dict[str, tuple[str, Callable[[], None]]]:
        """Those that are not a plain field of the event: each in short, and its dialog. Prizes has the categories."""
        tournament = self.tournament
        fund = sum(prize.amount for prize in tournament.prizes)
        return {
            "tiebreaks": (" ".join(order_of(tournament.event)) or "none", self._criteria),
            "scoring": (edits.scoring_text(tournament.scoring), self._scoring),
            "bye": (spoken(tournament.scoring.worth()[Outcome.PAIRING_BYE]), self._bye),
            "apart": (str(len(tournament.forbidden) or "none"), self._forbidden),
            "prizes": (f"fund {money(fund)}" if fund else str(len(tournament.prizes) or "none"), self._prizes),
        }

    def table(self) -> Table:
        return Table(rows=[Row((), name) for name in self.lines()])

    def margin(self) -> int:
        return 5

    def change(self, name: str) -> None:
        if reason := edits.why_fixed(self.tournament, name):
            raise Refused(reason)

        def take(value: object) -> None:
            self.console.make(partial(edits.change_setting, name=name, value=value))

        hint = f"{system_of(self.tournament).rounds_advice()} Empty is automatic." if name == "round_count" else ""
        ask_for(self.console, SETTINGS[name], getattr(self.tournament.event, name), take, hint)

    @key("enter space", "Change", "Change the setting", read_only)
    def change_selected(self) -> None:
        self.lines()[str(self.grid.selected)].change()

    @key("/", "Find", "Find a setting by its name", read_only)
    def find(self) -> None:
        self.console.open(Menu(self.console, "Settings", self.items()))

    def items(self) -> list[Item]:
        """Each leads here from any screen, and changes its setting."""

        def change(name: str) -> None:
            self.console.go(self.console.setup)
            self.console.open(self)
            self.grid.select(name)
            self.change_selected()

        return [
            Item(line.label, partial(change, name), line.value, help=line.help) for name, line in self.lines().items()
        ]

    @key("tab escape", "Players", "Back to the players")
    def back(self) -> None:
        self.close()

    def _prompt(self, label: str, text: str, hint: str, edit: Callable[[Tournament, str], Change]) -> None:
        self.console.open(Prompt(self.console, label, lambda typed: self.console.make(lambda t: edit(t, typed)), text))
        self.console.say(hint, "faint")

    def _criteria(self) -> None:
        self.console.open(Criteria(self.console, None))

    def _scoring(self) -> None:
        self._prompt("Win-draw-loss", self.lines()["scoring"].value, "Such as 3-1-0.", EVERY_SETTING["scoring"].change)

    def _bye(self) -> None:
        self._prompt("The bye is worth", self.lines()["bye"].value, "Such as 1, 0.5 or 0.", edits.set_bye)

    def _making(self, edit: Edit) -> Callable[[], None]:
        return partial(self.console.make, edit)

    def _forbidden(self) -> None:
        hint = "Numbers or names with semicolons between them; or 'club Porto'; or 'federation POR'."

        def items() -> list[Item]:
            rules = [
                (edits.forbidden_text(self.tournament, rule), self._making(partial(edits.allow, rule=rule)))
                for rule in self.tournament.forbidden
            ]
            add = Item("Add…", partial(self._prompt, "Keep apart", "", hint, edits.forbid))
            return [add, *(Item(text, lambda: None, remove=remove) for text, remove in rules)]

        self.console.open(Menu(self.console, "Kept apart", items))

    def _prizes(self) -> None:
        hint = "From first place down: 500 300 100, or with trophies: 500 + Cup; 300; Medal"

        def prize_item(name: str, rule: str) -> Item:
            text = prizes.prizes_text(self.tournament, name)
            ask = partial(
                self._prompt,
                f"Prizes, {name or 'overall'}",
                text,
                hint,
                lambda t, typed: prizes.set_prizes(t, name, typed),
            )
            remove = self._making(partial(prizes.remove_category, name=name)) if name else None
            return Item(name or "Overall", ask, text or "no prizes", help=f"Open to: {rule}.", remove=remove)

        def items() -> list[Item]:
            add = partial(
                self._prompt,
                "Category",
                "",
                f"A rule, or 'Name: rule, rule'. Rules: {RULE_HELP}",
                prizes.add_category,
            )
            own = [prize_item(category.name, rule_of(category)) for category in self.tournament.categories]
            return [
                prize_item("", "everybody"),
                *own,
                Item("Add a category…", add, help=tr(EVERY_SETTING["category"].help)),
            ]

        self.console.open(Menu(self.console, "Categories and prizes", items))

    def summary(self, width: int) -> Line:
        lines = self.lines()
        facts = [(line.label, line.value) for name in ("round_count", "tiebreaks") if (line := lines.get(name))]
        left = [span for label, value in facts for span in ((f" {label} ", "faint"), (f"{value}  ", ""))]
        return justified(left, [(" Tab", "accent"), (" settings ", "faint")], width)

    def panel(self, width: int, height: int, active: bool) -> list[Line]:
        """Labels and values, with what the chosen one means; or, at rest, what the rounds would be."""
        by_name, grid, inner = self.lines(), self.grid, width - 2
        settings = list(by_name.values())
        about = settings[grid.cursor] if active else by_name["round_count"]
        help = (
            wrapped(about.help, inner - 1, "notice" if active else "faint", " ")
            if active or not self.tournament.rounds
            else []
        )
        help_height = max(len(help), 3) if active else len(help)
        page = max(1, height - 3 - help_height if help else height - 2)
        grid.top = max(0, min(grid.cursor, max(grid.top, grid.cursor - page + 1))) if active else 0
        lines = [
            _painted(setting, inner, is_chosen=active and index == grid.cursor)
            for index, setting in enumerate(settings[grid.top : grid.top + page], grid.top)
        ]
        lines += [[]] * (page + 1 - len(lines)) + help
        hidden = len(settings) - grid.top - page
        foot = f"{'↓' if active else 'Tab:'} {hidden} more" if hidden > 0 else ""
        return boxed(lines, width, height, "Event", active, foot)


def _painted(setting: _Line, width: int, is_chosen: bool) -> Line:
    label = f"{'>' if is_chosen else ' '}{setting.label} "
    value = fit(setting.value, max(1, width - line_width([(label, "")]) - 1), ">") + " "
    if is_chosen:
        return [(label, "cursor"), (value, "cursor")]
    return [(label, "faint"), (value, "faint" if setting.fixed else "")]
