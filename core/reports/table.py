"""What every report is made of."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from touchmove.core.language.messages import cached_by_language, mark, mark_as, tr
from touchmove.core.model.points import Points, decimal, spoken

Tone: TypeAlias = Literal["", "strong", "faint", "good", "bad", "notice", "accent"]

TEAM_BOARD = mark_as("of a team", "Bd")
COLOUR_LETTERS = {"w": mark("W"), "b": mark("B")}


class Cell(str):
    """Text that knows how to stand out and, if it is a number, how a program would write it."""

    tone: Tone = ""
    number: str | None = None
    player: str = ""  # whose page it leads to, on the site


@lru_cache(maxsize=65536)
def cell(text: str, tone: Tone = "", number: str | None = None, player: str = "") -> Cell:
    made = Cell(text)
    made.tone, made.number, made.player = tone, number, player
    return made


def linked(name: str, player: str, tone: Tone = "") -> Cell:
    return cell(name, tone, None, player)


class Advised(str):
    """A note that ends in advice to the arbiter, which the site leaves out."""

    fact = ""


def with_advice(fact: str, advice: str) -> Advised:
    note = Advised(f"{fact} {advice}".strip())
    note.fact = fact
    return note


def without_advice(note: str) -> str:
    return note.fact if isinstance(note, Advised) else note


def whole(number: int | None) -> str:
    return "" if number is None else cell(str(number), "", str(number))


@cached_by_language
def points_cell(points: Points) -> Cell:
    return cell(spoken(points), "", decimal(points))


def movement(gain: int) -> str:
    return cell(f"{'▲' if gain > 0 else '▼'}{abs(gain)}", "good" if gain > 0 else "bad", str(gain)) if gain else ""


class Column(NamedTuple):
    heading: str
    align: Literal["<", ">", "^"] = ">"
    tone: Tone = ""
    elastic: bool = False  # cut short where room is scarce
    spare: bool = False  # left out where room is scarce, or if it is empty
    least: int = 0  # cells
    waiting: bool = False  # an empty cell is yet to be filled in
    square: bool = False  # of a round robin's grid
    meaning: str = ""  # its heading in CSV, in English, if it has none on the page
    minor: bool = False  # left out on a phone


class Row(NamedTuple):
    cells: Sequence[str]
    key: Hashable = None  # the player or board that it is about
    tone: Tone = ""


class Table(NamedTuple):
    """With no columns it is a paragraph: a title and notes."""

    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()
    title: str = ""
    notes: Sequence[str] = ()
    frozen: int = 0  # columns that stay in view while the others scroll
    kind: Literal["table", "drawing", "slip", "form", "card", "certificate", "diploma"] = "table"


class Sheet(NamedTuple):
    """A report as data."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Report(NamedTuple):
    """In the language spoken when it is built. For JSON and CSV it is built and rendered `in_english`."""

    title: str
    tables: Sequence[Table]
    event: str = ""
    data: Callable[[], list[dict[str, object]]] | None = None  # for JSON, where programs rely on a shape of its own
    sheet: "Callable[[Report], Sheet] | None" = None  # for CSV, and built only then; it is given the report as shown
    details: str = ""  # under the title: when and where
    footer: str = ""  # of every printed page, before its number


def name_column(heading: str | None = None) -> Column:
    return Column(tr("Name") if heading is None else heading, "<", elastic=True)


def paragraph(title: str, *lines: str) -> Table:
    return Table(title=title, notes=[line for line in lines if line])
