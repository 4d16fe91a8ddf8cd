"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from touchmove.core.language.catalogues import LANGUAGES, code_of
from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import capitalised, mark, tr
from touchmove.core.language.text import harmless
from touchmove.core.simulation import USUAL_RUNS, USUAL_SEED
from touchmove.core.systems.registry import FORMATS
from touchmove.tui.cli.language import with_language_chosen
from touchmove.tui.hall import USUAL_PORT

Option: TypeAlias = tuple[tuple[str, ...], dict[str, Any]]


def _option(*names: str, **details: Any) -> Option:
    return names, details


def _switch(name: str, help: str) -> Option:
    return _option(name, action="store_true", help=help)


def _number(name: str, help: str, **details: Any) -> Option:
    return _option(name, type=int, help=help, **{"metavar": "N"} | details)


class Command(NamedTuple):
    run: str  # module:function
    summary: str  # marked, as is the help of each option
    options: list[Option]


_FILE = _option("file", type=Path, metavar="FILE", help=mark("a tournament file"))
_ENCODING = _option("--encoding", help=mark("of an imported file, if not UTF-8, UTF-16 or Windows-1252"))
_READABLE = [_option("file", type=Path, metavar="FILE", help=mark("a tournament file or a .trf")), _ENCODING]
_OUTPUT = _option("-o", "--output", type=Path, required=True, metavar="OUT")
_FORMAT = _option("--format", choices=("text", "csv", "json"), default="text", type=str.lower)
_ROUND = _number("--round", mark("default: the latest"))
_YES = _option("-y", "--yes", action="store_true", help=mark("agree to what the command would ask"))
_LANGUAGE = _option(
    "--language", choices=list(LANGUAGES), type=code_of, help=mark("default: by the locale; for printouts, the event's")
)
_SYSTEM = _option("--system", choices=list(FORMATS), type=str.lower)
_TIEBREAKS = _option("--tiebreaks", metavar="CODES", help=mark("such as BH/C1,BH,SB, or a preset's name"))
_UNRATED = _number("--unrated", mark("the rating that unrated players count as"), metavar="RATING")
_RULES = [
    _SYSTEM,
    _number("--boards", mark("makes it a team event")),
    _number("--games", mark("1 or 2 for each pairing of a Swiss or knockout")),
    _TIEBREAKS,
    _option("--scoring", metavar="W-D-L", help=mark("such as 3-1-0; for teams, the match points")),
    _switch("--baku", mark("Baku acceleration")),
]
_ITS_DEFAULT = mark("default: %(default)s")  # argparse fills it in
_PORT = _number("--port", _ITS_DEFAULT, default=USUAL_PORT)
_RESULTS = mark("1-0, 1/2, 0-1, 1F-0F, 0F-1F, 0F-0F, 1/2-0, 0-1/2, 0-0, adjourned, clear; for a whole match, 2.5-1.5")

# fmt: off
_OF_A_LIST = [
    _option("--sheet", action="append", default=[], metavar="NAME",
            help=mark("of a workbook with several lists; or all")),
    _option("--column", action="append", default=[], metavar="COLUMN=FIELD",
            help=mark("such as Strength=rating, or 3=none")),
    _option("--dates", choices=("day-first", "month-first"), help=mark("for dates such as 01/02/2010")),
]
_WITHOUT_A_COMMAND = [
    _option("file", nargs="?", type=Path, metavar="FILE", help=mark("a tournament, a folder, a season or a .trf")),
    _option("--demo", nargs="?", const="swiss", choices=("swiss", "round-robin", "knockout", "teams"),
            help=mark("open a sample")),
    _ENCODING,
    _switch("--version", mark("show the version")),
]
COMMANDS = {
    "new": Command("entering:new", mark("create a tournament"), [
        _FILE, _number("--rounds", mark("of a Swiss; default: automatic")),
        _option("--players", type=Path, metavar="LIST",
                help=mark("a spreadsheet or CSV; or an earlier event, a report or a season")),
        _option("--name", help=mark("default: from the file's name")), *_RULES, *_OF_A_LIST, _ENCODING]),
    "add": Command("entering:add", mark("add players"), [
        _FILE, _option("entries", nargs="*", metavar="PLAYER", help=mark("a name and a rating, or a FIDE ID")),
        _option("--players", type=Path, metavar="LIST",
                help=mark("adds those not yet entered, and offers new ratings")),
        _option("--team", metavar="NAME", help=mark("the players' team, which is entered if it is new")),
        *_OF_A_LIST, _ENCODING, _YES]),
    "festival": Command("festival:festival", mark("make a folder of sections from one list, or add its newcomers"), [
        _option("folder", type=Path, metavar="FOLDER"),
        _option("settings", nargs="*", metavar="SETTING=VALUE", help=mark("for every section")),
        _option("--players", type=Path, metavar="LIST", required=True,
                help=mark("with a Section column, or a sheet for each section")),
        _option("--name", help=mark("default: from the folder's name")),
        _number("--rounds", mark("of a Swiss; default: automatic")), *_RULES, *_OF_A_LIST, _ENCODING]),
    "season": Command("season:season", mark("create a season, or add events to it"), [
        _option("file", type=Path, metavar="SEASON.toml"),
        _option("events", type=Path, nargs="*", metavar="FILE", help=mark("in the order in which they were played")),
        _option("--best", metavar="N", help=mark("how many of each player's events count; default: all")),
        _option("--points", help=mark("game-points, field-size, or by place, such as 25,18,15")),
        _option("--name", help=mark("default: from the file's name")),
        _option("--weight", metavar="W", help=mark("of these events; 0 counts them for the ratings alone")),
        _number("--place", mark("where these events go in the order")),
        _switch("--remove", mark("take these events out")),
        *(_option(name, nargs=2, action="append", default=[], metavar="FILE:KEY", help=help) for name, help in (
            ("--same", mark("two entries are one person")), ("--different", mark("two entries are two people"))))]),
    "move": Command("festival:move", mark("move a player who has not yet played to another section"), [
        _FILE, _option("player", metavar="PLAYER", help=mark("a number, or part of a name")),
        _option("other", type=Path, metavar="OTHER.toml"), _YES]),
    "set": Command("settings:set_", mark("show or change the event's settings"), [
        _FILE, _option("settings", nargs="*", metavar="SETTING=VALUE"), _YES]),
    "player": Command("entering:player", mark("check in, book a bye, withdraw, give a penalty, take a fee"), [
        _FILE, _option("player", metavar="PLAYER", help=mark("a number, or part of a name")),
        _option("action", choices=("check-in", "check-out", "half-bye", "zero-bye", "full-bye", "no-bye", "away",
                                   "withdraw", "return", "expel", "remove", "penalty", "bonus", "no-penalty",
                                   "no-bonus", "fee", "paid", "unpaid")),
        _number("--round", mark("of a bye, by default the next; of a penalty or bonus, by default the one in play")),
        _option("--points", help=mark("of a penalty or bonus, without a sign")),
        _option("--reason", default="", help=mark("of a penalty or bonus; it is printed with the standings")),
        _option("--amount", help=mark("the fee, or what has been paid of it; default: all")), _YES]),
    "players": Command("entering:players", mark("check everybody in or out, or number them"), [
        _FILE, _option("action", choices=("check-in", "check-out", "number-by-lot", "number-by-rating")), _YES]),
    "line-up": Command("playing:line_up", mark("show or change a team's line-up"), [
        _FILE, _option("team", metavar="TEAM", help=mark("a number, or part of a name")),
        _option("players", nargs="*", metavar="PLAYER",
                help=mark("from board 1: a place in the roster, part of a name, or 0 for an empty board")),
        _option("--rest", metavar="PLAYER", help=mark("the others move up, and a reserve comes in")),
        _switch("--roster", mark("these players become the top of the roster, for every round to come")),
        _ROUND, _YES]),
    "import": Command("entering:import_", mark("convert a FIDE report or a crosstable"), [
        _option("source", type=Path, metavar="SOURCE", help=mark("a .trf, or a crosstable as CSV, text or a workbook")),
        _OUTPUT, _ENCODING, _option("--sheet", default="", metavar="NAME", help=mark("of a workbook")),
        _number("--rounds", mark("of a Swiss still in play, if the report does not state them"))]),
    "pair": Command("playing:pair", mark("pair the next round; of a .trf, only print it"), [
        *_READABLE, _FORMAT, _switch("--bend", mark("if no legal pairing exists, take the one that bends least"))]),
    "unpair": Command("playing:unpair", mark("take back the last round"), [_FILE, _YES]),
    "pairings": Command("reading:pairings", mark("show a round"), [
        *_READABLE, _ROUND, _switch("--by-name", mark("a line for each player")), _FORMAT]),
    "result": Command("playing:result", mark("enter a result"), [
        _FILE, _option("board", metavar="BOARD", help=mark("for teams, 3.2 is board 2 of match 3, and 3 the match")),
        _option("result", metavar="RESULT", help=_RESULTS),
        _ROUND, _switch("--unrated", mark("the game does not count for rating")), _YES]),
    "standings": Command("reading:standings_", mark("show the standings"), [
        *_READABLE, _TIEBREAKS, _ROUND, _UNRATED, _option("--category", metavar="NAME"),
        _number("--edition", mark("of the tie-break rules; default: by the start date"), choices=(2024, 2026),
                metavar="YEAR"), _FORMAT]),
    "explain": Command("reading:explain", mark("why a player's rank, or why a pairing"), [
        *_READABLE, _option("player", nargs="?", metavar="PLAYER", help=mark("a number, or part of a name")),
        _switch("--pairing", mark("the player's pairing, not the rank")),
        _number("--board", mark("the pairing of this board")),
        _option("--against", metavar="PLAYER",
                help=mark("another player to compare with, or to propose as the opponent")),
        _ROUND, _TIEBREAKS, _UNRATED, _FORMAT]),
    "report": Command("reading:report", mark("show any other report"), [
        *_READABLE,
        _option("name", nargs="?", metavar="REPORT", help=mark("such as crosstable; without it, their names")),
        _ROUND, _FORMAT]),
    "norms": Command("reading:norms", mark("show the title norms"), [
        *_READABLE, _switch("--all", mark("also every norm that was missed")), _FORMAT]),
    "forecast": Command("forecasting:forecast", mark("play the rest of the event many times, and show the chances"), [
        *_READABLE, _option("player", nargs="?", metavar="PLAYER", help=mark("default: everybody")),
        _number("--runs", _ITS_DEFAULT, default=USUAL_RUNS), _number("--seed", _ITS_DEFAULT, default=USUAL_SEED),
        _switch("--publish", mark("put it on the site, until the next round is paired")),
        _switch("--unpublish", mark("take it off the site")), _FORMAT]),
    "check": Command("checking:check", mark("pair every Swiss round again, and check stated ranks"), [
        _option("files", type=Path, nargs="+", metavar="FILE"), _ENCODING, _FORMAT]),
    "export": Command("exporting:export", mark("write the FIDE report, web pages, tables or PGN"), [
        _READABLE[0], _option("--encoding", help=mark("of the export; of the source, if that is a FIDE report")),
        _option("--to", required=True, choices=("trf", "trf16", "html", "csv", "text", "pgn"), type=str.lower),
        _OUTPUT,
        _option("--report", help=mark("as for the command report; default: standings, or for html everything")),
        _ROUND, _YES]),
    "serve": Command("hall:serve", mark("serve the live site"), [
        _option("file", type=Path, metavar="FILE", help=mark("a tournament, a folder, a season or a .trf")), _PORT,
        _switch("--lan", mark("to the network, and not to this machine alone")),
        _switch("--reports", mark("players can report their results, with their badges"))]),
    "badges": Command("hall:badges", mark("write the players' badges, for reporting results"), [
        _option("file", type=Path, metavar="FILE", help=mark("a tournament file, or a folder of them")),
        _option("players", nargs="*", metavar="PLAYER", help=mark("default: everybody")),
        _switch("--revoke", mark("their old badges stop working")), _PORT,
        _option("--address", metavar="URL", help=mark("of the live site; default: this machine on its network")),
        _option("-o", "--output", type=Path, metavar="OUT", help=mark("default: in the data folder")), _YES]),
    "claims": Command("hall:claims", mark("show or accept what players have reported"), [
        _FILE, _option("--accept", nargs="+", metavar="BOARD"), _ROUND, _FORMAT]),
    "simulate": Command("checking:simulate_", mark("play a random tournament"), [
        _OUTPUT, _number("--players", mark("or teams; default: %(default)s"), default=40),
        _number("--rounds", mark("default: automatic")),
        _number("--seed", _ITS_DEFAULT, default=1, metavar="S"), *_RULES,
        *(_option(f"--{name}", type=float, default=chance, metavar="PERCENT", help=_ITS_DEFAULT)
          for name, chance in (("forfeits", 2), ("byes", 2), ("withdrawals", 0.5), ("odd-results", 0),
                               ("unrated-players", 0))),
        _option("--bye-kinds", default="6-3-1", metavar="H-Z-F",
                help=mark("the shares of half-point, zero-point and full-point byes; default: %(default)s")),
        _option("--ratings", metavar="LOW-HIGH", help=mark("spread evenly; default: as in an open"))]),
    "fide-list": Command("lists:fide_list", mark("load or search FIDE's rating list"), [
        _option("source", nargs="?", metavar="LIST",
                help=mark("FIDE's TXT or XML, zipped or not; a file or an address")),
        _switch("--download", mark("from ratings.fide.com")),
        _option("--find", metavar="NAME", help=mark("part of a name, or an ID")),
        _option("--kind", choices=("standard", "rapid", "blitz"), help=mark("of a list with one rating, or to find"))]),
    "refresh": Command("lists:refresh", mark("take the players' ratings from FIDE's list"), [
        _FILE, _option("players", nargs="*", metavar="PLAYER", help=mark("only these, even if held back")), _YES]),
    "git-setup": Command("setting_up:git_setup", mark("register the merge driver in this repository"), []),
    "merge-driver": Command("setting_up:merge_driver", SUPPRESS, [
        _option(side, type=Path) for side in ("base", "ours", "theirs")]),
}
# fmt: on

# not translated: typed as they are
_EXAMPLES = {
    "new": "touchmove new open.toml --rounds 7 --players entries.xlsx",
    "add": 'touchmove add open.toml "Almeida, Rita 2310" --players late.csv',
    "festival": "touchmove festival weekend --players entries.xlsx --rounds 5",
    "season": "touchmove season blitz.toml january.toml february.toml --best 6",
    "move": "touchmove move weekend/open.toml almeida weekend/u1800.toml",
    "set": "touchmove set open.toml check-in=yes city=Porto",
    "player": "touchmove player open.toml almeida half-bye --round 3",
    "players": "touchmove players open.toml check-out",
    "line-up": "touchmove line-up league.toml north 1 2 4 5",
    "import": "touchmove import report.trf -o open.toml",
    "pair": "touchmove pair open.toml",
    "unpair": "touchmove unpair open.toml",
    "pairings": "touchmove pairings open.toml --round 2 --format json",
    "result": "touchmove result open.toml 12 1/2",
    "standings": "touchmove standings open.toml --tiebreaks BH/C1,BH,SB",
    "explain": "touchmove explain open.toml almeida",
    "report": "touchmove report open.toml prizes",
    "norms": "touchmove norms open.toml",
    "forecast": "touchmove forecast open.toml Silva",
    "check": "touchmove check *.trf",
    "export": "touchmove export open.toml --to trf -o open.trf",
    "serve": "touchmove serve open.toml --lan",
    "badges": "touchmove badges open.toml",
    "claims": "touchmove claims open.toml --accept 3 7",
    "simulate": "touchmove simulate -o random.trf --players 50 --rounds 7 --seed 1",
    "fide-list": "touchmove fide-list players_list.zip",
    "refresh": "touchmove refresh open.toml",
    "git-setup": "touchmove git-setup",
    "merge-driver": "touchmove merge-driver BASE OURS THEIRS",
}
_USAGE = "touchmove [FILE] | touchmove COMMAND ..."  # not translated: the syntax
_FIXED_WIDTH = partial(RawDescriptionHelpFormatter, width=78)  # until help is shown: asking the terminal imports shutil


class _Parser(ArgumentParser):
    def add_options(self, options: list[Option]) -> None:
        for names, details in [*options, _LANGUAGE]:
            argument = self.add_argument(*names, **details)
            if argument.help:
                argument.help = tr(argument.help)

    def error(self, message: str) -> NoReturn:
        advice = tr("{problem} (see {command} --help)", problem=harmless(message), command=self.prog)
        self.exit(2, f"touchmove: {advice}\n")

    def format_help(self) -> str:
        if self.prog == "touchmove":
            shown = {name: command for name, command in COMMANDS.items() if command.summary != SUPPRESS}
            lines = (f"  {name:10} {tr(command.summary)}\n{'':15}{_EXAMPLES[name]}" for name, command in shown.items())
            self.epilog = "\n".join([tr("commands, each with --help:"), *lines])
        self.formatter_class = RawDescriptionHelpFormatter
        usage = tr("usage:").ljust(len("usage:"))  # only now, as argparse cuts it off by its English length
        return usage + super().format_help().removeprefix("usage:")


def parse(argv: list[str]) -> Namespace:
    """Only the named command's parser is built."""
    argv = with_language_chosen(argv)
    if argv and (command := COMMANDS.get(argv[0])):
        program = f"touchmove {argv[0]}"  # not translated
        parser = _Parser(
            prog=program,
            description=f"{capitalised(tr(command.summary))}.",
            epilog=tr("example:") + f"\n  {_EXAMPLES[argv[0]]}",
            formatter_class=_FIXED_WIDTH,
        )
        parser.add_options(command.options)
        return parser.parse_intermixed_args(argv[1:], Namespace(run=command.run))
    parser = _Parser(
        prog="touchmove",
        usage=_USAGE,
        description=tr("Runs a chess tournament. With no command it opens the console."),
        formatter_class=_FIXED_WIDTH,
    )
    parser.add_options(_WITHOUT_A_COMMAND)
    if argv and not argv[0].startswith("-") and "." not in argv[0] and not Path(argv[0]).exists():
        problem = tr("'{word}' is neither a command nor a file", word=argv[0])
        parser.error(with_suggestion(problem, argv[0], COMMANDS))
    return parser.parse_args(argv, Namespace(run="setting_up:console"))
