"""Every screen and dialog. `pytest tests/tui/test_snapshots.py --snapshot-update` redraws the pictures."""

from pathlib import Path

import pytest

from tests.catalogues import TRANSLATED
from tests.core.standings.test_norms import nine
from tests.core.storage.rating_lists import write_list
from tests.core.storage.test_festival import ENTRIES
from tests.helpers import SAMPLES, enter, event, loaded, pair, play, result_edit, saved, with_player
from tests.norms import applicant
from tests.tui.driver import key_event
from touchmove.core.language.catalogues import language
from touchmove.core.language.messages import speak
from touchmove.core.model.records import LogEntry
from touchmove.core.players.numbering import numbered
from touchmove.core.storage import home
from touchmove.core.storage.festival import Festival
from touchmove.core.storage.open_event import OpenEvent
from touchmove.tui.app import Touchmove

HARBOUR, CLUB, CUP = (loaded(SAMPLES / f"{name}.toml") for name in ("harbour-open", "club-championship", "winter-cup"))
LEAGUE = loaded(SAMPLES / "river-league.toml")
UNSTARTED = HARBOUR._replace(
    rounds=(), players={k: p._replace(byes=(), withdrawn_from=None) for k, p in HARBOUR.players.items()}
)
CHECKING_IN = UNSTARTED.with_event(UNSTARTED.event._replace(check_in=True))
WITH_CLUBS = HARBOUR.with_players(
    {k: p._replace(club=["CX Porto", "Braga"][len(k) % 2]) for k, p in HARBOUR.players.items()}
)
LOGGED = HARBOUR._replace(log=(LogEntry("2027-03-06T10:00:00+00:00", "arbiter", 3, "Board 4: 1-0 (was 0-1)"),))
LISTED = with_player(event(2), "p1", name="Almeida, Rita", fide_id=90000011)
WIDE = 160, 45

PICTURES = {  # the tournament, the keys, and the size or the theme if not the usual
    "start": (None, ""),
    "setup": (HARBOUR, "f2"),
    "setup-empty": (event(0), ""),
    "setup-wide": (WITH_CLUBS, "f2", WIDE),
    "check-in": (CHECKING_IN, "space space tab"),
    "prompt": (UNSTARTED, "r"),
    "adding": (HARBOUR, "f2 a N o"),
    "player": (HARBOUR, "f2 enter"),
    "files": (UNSTARTED, "i"),
    "list": (UNSTARTED, "i enter"),
    "differences": (LISTED, "F l enter F r"),
    "prizes": (HARBOUR, "f2 tab / p r i z e s enter"),
    "rounds": (HARBOUR, "f3"),
    "rounds-wide": (WITH_CLUBS, "f3", WIDE),
    "bracket": (CUP, "f3 left"),
    "why": (HARBOUR, "f3 enter"),
    "preview": (UNSTARTED, "p"),
    "by-hand": (UNSTARTED, "p m right"),
    "results": (HARBOUR, "="),
    "results-light": (HARBOUR, "=", "light"),
    "find": (HARBOUR, "/ s i l"),
    "menu": (HARBOUR, "o"),
    "menu-terminal": (HARBOUR, "o", "terminal"),
    "question": (HARBOUR, "up 0"),
    "standings": (HARBOUR, "f5"),
    "standings-wide": (WITH_CLUBS, "f5 down", WIDE),
    "penalty": (HARBOUR, "f5 A"),
    "two-games": (pair(event(7, games_a_round=2)), "1 ="),
    "keizer-card": (play(event(7, "keizer"), 2), "enter"),
    "schools": (WITH_CLUBS.with_event(WITH_CLUBS.event._replace(club_scorers=4)), "f5 v v"),
    "calculator": (numbered(event(4, "swiss-table")), "enter + 3 enter = 2 enter"),
    "norms": (applicant(nine(2434, "====1111?")), "f5 N"),
    "grid": (CLUB, "f5"),
    "card": (HARBOUR, "f5 down enter"),
    "tiebreaks": (HARBOUR, "f5 t J"),
    "catalogue": (HARBOUR, "f5 t a"),
    "export": (HARBOUR, "e"),
    "log": (LOGGED, "L"),
    "help": (HARBOUR, "?"),
    "manual": (HARBOUR, "? m enter"),
    "palette": (HARBOUR, "ctrl+p b y e"),
    "team-setup": (LEAGUE, "f2"),
    "team-adding": (LEAGUE, "f2 a"),
    "team-rounds-wide": (LEAGUE, "f3", WIDE),
    "team-results": (LEAGUE, ""),
    "team-line-up": (LEAGUE, "r"),
    "team-forfeit": (LEAGUE, "f"),
    "team-standings": (LEAGUE, "f5 left"),
    "team-card": (LEAGUE, "f5 left down enter"),
    "team-board-prizes": (LEAGUE, "f5 v v"),
    "too-small": (HARBOUR, "", (36, 10)),
}


def looks_alike(snap_compare, open_event, keys, size=(80, 24), festival=None):
    async def press(pilot):
        for key in keys.split():
            pilot.app.receive(key_event(key))
        await pilot.app.caught_up()

    return snap_compare(Touchmove(open_event, festival), terminal_size=size, run_before=press)


@pytest.mark.parametrize("name", PICTURES)
def test_screen(snap_compare, tmp_path, monkeypatch, name):
    tournament, keys, *more = PICTURES[name]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("touchmove.tui.dialogs.manual.pages", lambda: {"running": "# A page\n\nWith a `key`."})
    Path("list.csv").write_text("Name,Elo,Club\nAnn Ash,1900,Porto\nBob Birch,1800,Braga\n")
    write_list(Path("standard_mar27frl.zip"), 0)
    for theme in filter(lambda each: isinstance(each, str), more):
        home.prefer("theme", theme)
    path = saved(tournament or HARBOUR, Path("event.toml"))
    assert looks_alike(
        snap_compare, tournament and OpenEvent(path), keys, *(each for each in more if isinstance(each, tuple))
    )


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("name", ["start", "setup", "rounds", "results", "standings"])
def test_screen_in_another_language(snap_compare, tmp_path, monkeypatch, name, code):
    speak(language(code))
    test_screen(snap_compare, tmp_path, monkeypatch, name)


def test_conflict(snap_compare, tmp_path):
    ours = OpenEvent(path := saved(pair(event(4)), tmp_path / "event.toml"))
    path.chmod(0o444)
    ours.apply(result_edit(1, "1-0"))
    path.chmod(0o644)
    saved(enter(pair(event(4)), "0-1"), path)
    ours.refresh()
    assert looks_alike(snap_compare, ours, "S")


@pytest.mark.parametrize("keys", ["", "e", "enter space", "enter m"], ids=["sections", "print-all", "fees", "move"])
def test_festival(snap_compare, run, keys):
    Path("entries.csv").write_text(ENTRIES, "utf-8")
    run("festival", "weekend", "--players", "entries.csv", "check-in=yes", "first-colour=white")
    assert looks_alike(snap_compare, None, keys, festival=Festival(Path("weekend")))


@pytest.mark.parametrize("keys", ["f7", "f7 v", "f7 enter", "f7 v v v"], ids=["table", "ratings", "card", "doubts"])
def test_season(snap_compare, run, keys):
    for name, each in ("first", HARBOUR), ("second", play(LISTED, 1, lambda *_: "1/2")), ("third", CLUB):
        saved(each, Path(f"{name}.toml"))
    run("add", "second.toml", "Almeida, R.")
    run("season", "year.toml", "first.toml", "second.toml", "third.toml", "--best", 2)
    assert looks_alike(snap_compare, OpenEvent(Path("first.toml")), keys)
