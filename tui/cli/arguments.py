"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from touchmove.core.language.lists import suggestion
from touchmove.core.language.text import harmless
from touchmove.core.systems.registry import FORMATS, USUAL_FORMAT

Option: TypeAlias = tuple[tuple[str, ...], dict[str, Any]]


def _option(*names: str, **details: Any) -> Option:
    return names, details


def _switch(name: str, help: str) -> Option:
    return _option(name, action="store_true", help=help)


def _number(name: str, help: str, **details: Any) -> Option:
    return _option(name, type=int, help=help, **{"metavar": "N"} | details)


class Command(NamedTuple):
    run: str  # module:function
    summary: str
    example: str
    options: list[Option]


_FILE = _option("file", type=Path, metavar="FILE", help="a tournament file")
_ENCODING = _option("--encoding", help="of an imported file, if not UTF-8, UTF-16 or Windows-1252")
_READABLE = [_option("file", type=Path, metavar="FILE", help="a tournament file or a .trf"), _ENCODING]
_OUTPUT = _option("-o", "--output", type=Path, required=True, metavar="OUT")
_FORMAT = _option("--format", choices=("text", "csv", "json"), default="text", type=str.lower)
_ROUND = _number("--round", "default: the latest")
_YES = _option("-y", "--yes", action="store_true", help="agree to what the command would ask")
_SYSTEM = _option("--system", choices=list(FORMATS), default=USUAL_FORMAT.code, type=str.lower)
_TIEBREAKS = _option("--tiebreaks", metavar="CODES", help="such as BH/C1,BH,SB, or a preset's name")
_UNRATED = _number("--unrated", "the rating that unrated players count as", metavar="RATING")
_OF_A_LIST = [
    _option("--sheet", action="append", default=[], metavar="NAME", help="of a workbook with several lists; or all"),
    _option("--column", action="append", default=[], metavar="COLUMN=FIELD", help="such as Strength=rating, or 3=none"),
    _option("--dates", choices=("day-first", "month-first"), help="for dates such as 01/02/2010"),
]
_RULES = [
    _SYSTEM,
    _TIEBREAKS,
    _option("--scoring", metavar="W-D-L", help="such as 3-1-0"),
    _switch("--baku", "Baku acceleration"),
]

# fmt: off
COMMANDS = {
    "new": Command("entering:new", "create a tournament", "new open.toml --rounds 7 --players entries.xlsx", [
        _FILE, _number("--rounds", "of a Swiss; default: automatic"),
        _option("--players", type=Path, metavar="LIST", help="a spreadsheet or CSV"),
        _option("--name", help="default: from the file's name"), *_RULES, *_OF_A_LIST, _ENCODING]),
    "add": Command("entering:add", "add players", 'add open.toml "Almeida, Rita 2310" --players late.csv', [
        _FILE, _option("entries", nargs="*", metavar="PLAYER", help="a name and a rating, or a FIDE ID"),
        _option("--players", type=Path, metavar="LIST", help="adds those not yet entered"),
        *_OF_A_LIST, _ENCODING, _YES]),
    "set": Command("settings:set_", "show or change the event's settings", "set open.toml check-in=yes city=Porto", [
        _FILE, _option("settings", nargs="*", metavar="SETTING=VALUE"), _YES]),
    "player": Command("entering:player", "check in, book a bye, withdraw",
                      "player open.toml almeida half-bye --round 3", [
        _FILE, _option("player", metavar="PLAYER", help="a number, or part of a name"),
        _option("action", choices=("check-in", "check-out", "half-bye", "zero-bye", "full-bye", "no-bye", "withdraw",
                                   "return", "expel")),
        _number("--round", "of a bye; default: the next"), _YES]),
    "import": Command("entering:import_", "convert a FIDE report", "import report.trf -o open.toml", [
        _option("source", type=Path, metavar="SOURCE.trf"), _OUTPUT, _ENCODING,
        _number("--rounds", "of a Swiss still in play, if the report does not state them")]),
    "pair": Command("playing:pair", "pair the next round; of a .trf, only print it", "pair open.toml", [
        *_READABLE, _FORMAT, _switch("--bend", "if no legal pairing exists, take the one that bends least")]),
    "unpair": Command("playing:unpair", "take back the last round", "unpair open.toml", [_FILE, _YES]),
    "pairings": Command("reading:pairings", "show a round", "pairings open.toml --round 2 --format json", [
        *_READABLE, _ROUND, _switch("--by-name", "a line for each player"), _FORMAT]),
    "result": Command("playing:result", "enter a result", "result open.toml 12 1/2", [
        _FILE, _option("board", type=int, metavar="BOARD"),
        _option("result", metavar="RESULT",
                help="1-0, 1/2, 0-1, 1F-0F, 0F-1F, 0F-0F, 1/2-0, 0-1/2, 0-0, adjourned, clear"),
        _ROUND, _switch("--unrated", "the game does not count for rating"), _YES]),
    "standings": Command("reading:standings_", "show the standings", "standings open.toml --tiebreaks BH/C1,BH,SB", [
        *_READABLE, _TIEBREAKS, _ROUND, _UNRATED, _option("--category", metavar="NAME"),
        _number("--edition", "of the tie-break rules; default: by the start date", choices=(2024, 2026),
                metavar="YEAR"), _FORMAT]),
    "explain": Command("reading:explain", "why a player's rank, or why a pairing", "explain open.toml almeida", [
        *_READABLE, _option("player", nargs="?", metavar="PLAYER", help="a number, or part of a name"),
        _switch("--pairing", "the player's pairing, not the rank"), _number("--board", "the pairing of this board"),
        _option("--against", metavar="PLAYER", help="another player to compare with, or to propose as the opponent"),
        _ROUND, _TIEBREAKS, _UNRATED, _FORMAT]),
    "report": Command("reading:report", "show any other report", "report open.toml prizes", [
        *_READABLE, _option("name", nargs="?", metavar="REPORT", help="such as crosstable; without it, their names"),
        _ROUND, _FORMAT]),
    "check": Command("checking:check", "pair every Swiss round again, and check stated ranks", "check *.trf", [
        _option("files", type=Path, nargs="+", metavar="FILE"), _ENCODING, _FORMAT]),
    "export": Command("exporting:export", "write the FIDE report, web pages, tables or PGN",
                      "export open.toml --to trf -o open.trf", [
        _READABLE[0], _option("--encoding", help="of the export; of the source, if that is a FIDE report"),
        _option("--to", required=True, choices=("trf", "trf16", "html", "csv", "text", "pgn"),
                            type=str.lower),
        _OUTPUT, _option("--report", help="as for the command report; default: standings, or for html everything"),
        _ROUND, _YES]),
    "simulate": Command("checking:simulate_", "play a random tournament",
                        "simulate -o random.trf --players 50 --rounds 7 --seed 1", [
        _OUTPUT, _number("--players", "default: 40", default=40), _number("--rounds", "default: automatic"),
        _number("--seed", "default: 1", default=1, metavar="S"), *_RULES,
        *(_option(f"--{name}", type=float, default=chance, metavar="PERCENT", help=f"default: {chance}")
          for name, chance in (("forfeits", 2), ("byes", 2), ("withdrawals", 0.5)))]),
    "fide-list": Command("lists:fide_list", "load or search FIDE's rating list", "fide-list players_list.zip", [
        _option("source", nargs="?", metavar="LIST", help="FIDE's TXT or XML, zipped or not; a file or an address"),
        _switch("--download", "from ratings.fide.com"),
        _option("--find", metavar="NAME", help="part of a name, or an ID"),
        _option("--kind", choices=("standard", "rapid", "blitz"), help="of a list with one rating, or to find")]),
    "refresh": Command("lists:refresh", "take the players' ratings from FIDE's list", "refresh open.toml", [
        _FILE, _option("players", nargs="*", metavar="PLAYER", help="only these, even if held back"), _YES]),
    "git-setup": Command("setting_up:git_setup", "register the merge driver in this repository", "git-setup", []),
    "merge-driver": Command("setting_up:merge_driver", SUPPRESS, "merge-driver BASE OURS THEIRS", [
        _option(side, type=Path) for side in ("base", "ours", "theirs")]),
}
# fmt: on


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"touchmove: {harmless(message)} (see {self.prog} --help)\n")

    def format_help(self) -> str:
        if self.prog == "touchmove":
            shown = {name: command for name, command in COMMANDS.items() if command.summary != SUPPRESS}
            lines = (f"  {name:10} {c.summary}\n{'':15}touchmove {c.example}" for name, c in shown.items())
            self.epilog = "commands, each with --help:\n" + "\n".join(lines)
        return super().format_help()


def parse(argv: list[str]) -> Namespace:
    """Only the named command's parser is built."""
    if argv and (command := COMMANDS.get(argv[0])):
        parser = _Parser(
            prog=f"touchmove {argv[0]}",
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=f"example:\n  touchmove {command.example}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        for names, details in command.options:
            parser.add_argument(*names, **details)
        return parser.parse_intermixed_args(argv[1:], Namespace(run=command.run))
    parser = _Parser(
        prog="touchmove",
        usage="touchmove [FILE] | touchmove COMMAND ...",
        description="Runs a chess tournament. With no command it opens the console.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a tournament file, or a .trf to read")
    parser.add_argument(
        "--demo", nargs="?", const="swiss", choices=("swiss", "round-robin", "knockout"), help="open a sample"
    )
    parser.add_argument(*_ENCODING[0], **_ENCODING[1])
    parser.add_argument("--version", action="store_true", help="show the version")
    if argv and not argv[0].startswith("-") and "." not in argv[0] and not Path(argv[0]).exists():
        parser.error(f"'{argv[0]}' is neither a command nor a file{suggestion(argv[0], COMMANDS)}")
    return parser.parse_args(argv, Namespace(run="setting_up:console"))
