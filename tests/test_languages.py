"""In a pseudo-language no English escapes, and nothing that is stored or that programs read changes."""

import re
import shlex
from contextlib import suppress
from gettext import NullTranslations
from pathlib import Path
from random import Random

import pytest

from tests.desk_actions import agreeing, random_edit, random_event
from tests.helpers import SAMPLES, event, loaded, saved, text_of
from tests.pseudo_language import PseudoLanguage, spoken
from tests.tui.driver import Driver
from tests.tui.test_any_keys import KEYS
from touchmove.core.edits.settings import EVERY_SETTING
from touchmove.core.language.text import slug
from touchmove.core.model.errors import Refused
from touchmove.core.reports.catalogue import REPORTS
from touchmove.core.storage.open_event import OpenEvent
from touchmove.core.systems.registry import FORMATS
from touchmove.core.tiebreaks.order import PRESETS, catalogue
from touchmove.tui.cli.arguments import COMMANDS

# Whatever the arbiter types here is Greek, so that a Latin word in the output is ours.
NAMES = "Άλφα Βήτα Γάμμα Δέλτα Έψιλον Ζήτα Θήτα Ιώτα Κάππα".split()
LIST = "Name,Rating,Born,Sex\n" + "".join(f"{name},{2300 - 50 * n},{2005 + n},w\n" for n, name in enumerate(NAMES))
EVERY_TIEBREAK = ",".join(str(code) for code in catalogue() if "LOTS" not in str(code) and "DE" not in str(code))
READING = [
    *(f"report ε.toml {name}" for name in REPORTS),
    *"standings ε.toml|pairings ε.toml|explain ε.toml 1|explain ε.toml 2 --against 3|check ε.toml".split("|"),
    *"explain ε.toml 1 --pairing|explain ε.toml --board 2|explain ε.toml 1 --pairing --against 2".split("|"),
    "explain ε.toml 4 --tiebreaks DE,SB,KS,PS,ARO,TPR,PTP,APRO,WIN",
    f"explain ε.toml 5 --tiebreaks {EVERY_TIEBREAK}",
]
SETTING_UP = """
set ε.toml first-colour=white
set ε.toml city=Αθήνα federation=GRE start=2027-03-05 end=2027-03-07 arbiter=Ωμέγα time-control=90
set ε.toml "category=Κ: U18" "prizes=500 300" "prizes=Κ: 100" prizes-go=hort
set ε.toml check-in=yes
pair ε.toml
set ε.toml check-in=no fide-rated=yes
set ε.toml match=2 third-place=yes
set ε.toml "apart=1 5"
set ε.toml ωω=1
set ε.toml check-in=ωω
set ε.toml rounds=ωω
set ε.toml tiebreaks=ωω
set ε.toml
add ε.toml "Λάμδα 1500"
add ε.toml "Λάμδα 1500"
add ε.toml --players λ.csv
player ε.toml 9 half-bye
player ε.toml ωω withdraw
player ε.toml α withdraw
new ε.toml
report ε.toml
report ε.toml ωω
ωω ε.toml
"""
PLAYING = """
pair ε.toml
pair ε.toml
result ε.toml 1 1-0
result ε.toml 1 0-1
result ε.toml 1 0-1 --yes
result ε.toml 2 1/2
result ε.toml 2 ωω
result ε.toml 3 +-
result ε.toml 4 0-1
result ε.toml 5 0-1
result ε.toml 77 0-1
"""
ENDING = """
unpair ε.toml
result ε.toml 1 1-0 --round 1
result ε.toml 1 1-0 --round 1 --yes
set ε.toml scoring=3-1-0
set ε.toml unrated-count-as=1400 --yes
set ε.toml format=knockout
player ε.toml 3 withdraw --yes
player ε.toml 3 return --yes
player ε.toml 4 expel --yes
add ε.toml "Μι 1700" --yes
export ε.toml --to trf -o ε.trf
export ε.toml --to trf16 -o ε16.trf
export ε.toml --to pgn -o ε.pgn
export ε.toml --to csv -o ε.csv
export ε.toml --to html -o ιστός
import ε.trf -o ζ.toml
check ε.trf
standings ω.toml
standings λ.csv
simulate -o η.toml --players 9
fide-list ω.zip
refresh ε.toml
"""
LATIN_WORD = re.compile(r"(?<![\w./-])[A-Z]?[a-z]{2,}(?:-[a-z]+)*(?![\w/-]|\.\w)")
TYPED_WORDS = {"touchmove", "yes", "no", *COMMANDS, *REPORTS, *FORMATS, *PRESETS, *map(slug, EVERY_SETTING)}
LOG_LINE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d ")
TYPED_WORDS |= {"adjourned", "web-pages-folder", "Name", "Rating", "Born", "Sex"}
CATEGORY_RULE = "born 2009 or later"  # shown as it is typed
FROM_PYTHON = "No such file or directory|Expected '=' after a key in a key/value pair"


def lines(*scripts):
    return [line for script in scripts for line in script.strip().splitlines()]


def a_day(run, format, folder):
    """What each command says, and what is left for programs to read."""
    folder.mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("TOUCHMOVE_AUTHOR", "Ωμέγα")
        patch.setattr("random.choice", lambda among: among[0])
        Path("λ.csv").write_text(LIST, "utf-8")
        script = [f"new ε.toml --system {format} --players λ.csv", *lines(SETTING_UP, PLAYING), *READING]
        script += [*lines(PLAYING, PLAYING, ENDING), *READING]
        said = [(line, *run(*shlex.split(line))) for line in script]
        data = [run(*shlex.split(line), "--format", kind)[:2] for line in READING for kind in ("json", "csv")]
        files = {path.name: path.read_text("utf-8") for path in Path().glob("*.*")}
    return said, re.sub(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?", "", repr((data, sorted(files.items())))).split("\\n")


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_the_commands_in_another_language(run, format, tmp_path):
    in_english, for_programs = a_day(run, format, tmp_path / "english")
    with spoken(PseudoLanguage()) as language:
        said, for_programs_too = a_day(run, format, tmp_path / "pseudo")
    assert for_programs_too == for_programs
    assert [each[:2] for each in said] == [each[:2] for each in in_english]
    assert {status for _, status, _, _ in said} >= {0, 2}
    assert language.unknown == set()
    pages = [
        re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>|&\w+;", " ", page.read_text("utf-8"))
        for page in tmp_path.glob("pseudo/ιστός/*.html")
    ]
    shown = [line for text in (*(out + error for _, _, out, error in said), *pages) for line in text.splitlines()]
    assert pages and not (english := {line for line in shown if escaped(line)}), "\n".join(sorted(english))


def escaped(text):
    if LOG_LINE.match(text):  # quoted from the tournament file
        return set()
    return set(LATIN_WORD.findall(re.sub(f"{CATEGORY_RULE}|{FROM_PYTHON}", "", text))) - TYPED_WORDS


TEAM_DAY = """
new ε.toml --boards 2 --players λ.csv --system {format}
add ε.toml --team Ωμέγα "Λάμδα 1500" "Μι 1400"
add ε.toml "Νι 1500"
set ε.toml ranked-by=game-points board-colours=WW
pair ε.toml
line-up ε.toml 1 2 1
line-up ε.toml 2 --rest 1
line-up ε.toml 2 ωω
result ε.toml 1.1 1/2
result ε.toml 1.2 1/2
result ε.toml 2 3-0
result ε.toml 2 1F-0F
result ε.toml 2 clear
pair ε.toml
explain ε.toml Λάμδα
explain ε.toml 1 --tiebreaks EDEBT,TBR,BC,EMGSB/C1,MPvGP
export ε.toml --to trf -o ε.trf
import ε.trf -o ζ.toml
"""


@pytest.mark.parametrize("format", ["swiss", "round-robin", "knockout"])
def test_team_commands_in_another_language(run, format):
    rows = (f"{NAMES[n % 4]}ς,{name},{2300 - 50 * n}\n" for n, name in enumerate(NAMES))
    Path("λ.csv").write_text("Team,Name,Rating\n" + "".join(rows), "utf-8")
    with spoken(PseudoLanguage()) as language:
        said = [run(*shlex.split(line)) for line in [*lines(TEAM_DAY.format(format=format)), *READING]]
    shown = [line for _, out, error in said for line in (out + error).replace("'Team'", "").splitlines()]
    assert language.unknown == set() and [line for line in shown if escaped(line)] == []


def test_english_is_found_where_it_escapes():
    assert escaped("‹раунд 3› has 2 results") == {"has", "results"} and not escaped("ε.toml BH/C1 --yes 1-0")


def test_edits_merges_and_undo_do_not_depend_on_the_wording(tmp_path, how_many):
    def outcome(seed, language):
        random, refusals = Random(seed), []
        path = saved(random_event(random), tmp_path / "event.toml")
        arbiters = OpenEvent(path), OpenEvent(path)
        with spoken(language):
            for step in range(40):
                arbiter = random.choice(arbiters)
                with suppress(Refused):
                    arbiter.undo() if random.random() < 0.2 else agreeing(arbiter, random_edit(random, loaded(path)))
                    refusals.append(step)
        return refusals, without_times(loaded(path))

    for seed in range(how_many(15, 500)):
        language = PseudoLanguage()
        assert outcome(seed, language) == outcome(seed, NullTranslations()), seed
        assert language.unknown == set()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_keys_do_the_same_in_another_language(sample, tmp_path, how_many, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.chdir(tmp_path)
    keys = [key for key in KEYS if key not in ("D", "H", "e", "ctrl+p", "/")]  # no lots, clock, files or searches

    def outcome(seed, language):
        with spoken(language):
            random, driver = Random(seed), Driver(loaded(sample), tmp_path / "event.toml")
            for _ in range(120):
                driver.press(random.choice(keys).replace(" ", "space"))
            driver.close()
        return without_times(driver.saved)

    for seed in range(how_many(1, 40)):
        language = PseudoLanguage()
        assert outcome(seed, language) == outcome(seed, NullTranslations()), seed
        assert language.unknown == set()


def without_times(tournament):
    return text_of(tournament._replace(log=tuple(entry._replace(time="") for entry in tournament.log)))


def test_no_english_escapes_on_the_console(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")
    Path("λ.csv").write_text(LIST, "utf-8")
    tournament = event(9, round_count=4)
    tournament = tournament.with_event(tournament.event._replace(name="Ωμέγα"))
    tournament = tournament.with_players(
        {k: p._replace(name=name) for (k, p), name in zip(tournament.players.items(), NAMES)}
    )
    keys = (
        "? escape tab end home escape a escape enter escape b escape F escape i enter escape t a escape escape "
        "p m s escape escape y escape enter v f4 z 2 o escape / escape 1 1 up 0 n 1 1 e r escape "
        "f5 enter escape v v v L escape ctrl+p"
    )
    with spoken(PseudoLanguage()) as language:
        driver = Driver(tournament, tmp_path / "ε.toml", size=(160, 45))
        shown = {line for key in keys.split() for line in driver.press(key).splitlines()}
    assert language.unknown == set()
    assert not {word for line in shown for word in escaped(line)} - {"ctrl", "shift"}
