from datetime import datetime

import openpyxl
import pytest

from tests.helpers import change, event, text_of
from touchmove.core.edits.entries import add_list
from touchmove.core.errors import Refused
from touchmove.core.formats.dates import read_birth
from touchmove.core.formats.player_list import find_layout, read_players
from touchmove.core.formats.sheets import read_sheet, text_rows
from touchmove.core.model import Player

CLEAN = 'Name,Title,Rating,Born\n"Conceição, Inês",WGM,2310,1994-03-17\n"Müller, Jörg",,,2001-02-03\n'
PLAYERS = [
    Player("Conceição, Inês", title="WGM", rating=2310, born="1994-03-17"),
    Player("Müller, Jörg", born="2001-02-03"),
]


def players(text):
    return read_players(rows := text_rows(text), find_layout(rows))


def from_file(path):
    return read_players(rows := read_sheet(path), find_layout(rows))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("2310", "2.310E+03").replace("1994-03-17", "34410") + "```\nTotal,,9310,\n2 players\n",
        CLEAN.replace("2310", "２３１０"),
        "Harbour Open\nEntries, March\n\n" + CLEAN.replace("\n", "\r\n,,,\r\n"),
        "NAME;TITLE;RATING;BORN\nConceição, Inês;wgm;2310,0;17.03.1994\nMüller, Jörg;;0;03.02.2001",
        "No.\t\tName\tRtg\tBirth\n1\tWGM\tConceição, Inês\t2310.0\t17 Mar 1994\n2\t\tMüller, Jörg\t-\tFebruary 3, 2001",
        "Apelido;Nome;Título;Elo;Data de nascimento\nConceição;Inês;WGM;2.310;17/03/1994\nMüller;Jörg;;;03/02/2001",
        "Cognome|Nome|Titolo|Elo|Data di nascita\nConceição|Inês|WGM|2310|17-03-1994\nMüller|Jörg|||3-2-2001",
        "Nombre,Apellidos,Título,Elo,Fecha de nacimiento\nInês,Conceição,WGM,2310,17 de marzo de 1994\nJörg,Müller,,,3 feb 2001",
        "Name;Vorname;Titel;DWZ;Geburtsdatum\nConceição;Inês;WGM;2310;17. März 1994\nMüller;Jörg;;;3.2.01",
        "Nom;Prénom;Titre;Elo;Date de naissance\nConceição;Inês;WGM;2 310;17 mars 1994\nMüller;Jörg;;NC;3 février 2001",
        "last_name,first_name,title,rating,date_of_birth,mail\nConceição,Inês,WGM,2310,3/17/1994 0:00,a@b.org\nMüller,Jörg,,,2/3/2001 0:00,",
    ],
    ids=range(12),
)
def test_a_list_as_organisers_save_it(text):
    assert players(text) == PLAYERS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "list.csv").write_bytes(CLEAN.encode(encoding))
    assert from_file(path) == PLAYERS


def test_a_workbook_with_a_title_a_cover_sheet_and_real_dates(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Welcome"])
    sheet = book.create_sheet()
    for row in (
        ["Harbour Open"],
        [],
        [None, "Name", "Rtg", "Born"],
        ["WGM", "Conceição, Inês", 2310.0, datetime(1994, 3, 17)],
    ):
        sheet.append(row)
    sheet.append([None, "Müller, Jörg", None, datetime(2001, 2, 3)])
    book.save(path := tmp_path / "list.xlsx")
    assert from_file(path) == PLAYERS


def test_a_lone_column_of_names_is_not_cut_at_its_commas():
    assert [player.name for player in players("Name\nAlmeida, Rita\nBrandt, Jonas")] == [
        "Almeida, Rita",
        "Brandt, Jonas",
    ]


def test_two_ratings_and_an_unlabelled_sex():
    (player,) = players("Name;;Elo;EloN;FideID;FED\nDahl, Mia;w;2010;1950;0;nor")
    assert player == Player("Dahl, Mia", rating=1950, fide_rating=2010, sex="w", federation="NOR")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Almeida,2310", "no column is headed Name"),
        ("Name,Rating,Elo\nA,1,2", "columns 2 and 3 could each be the rating"),
        ("Name,Born\nA,01/02/2010", "line 2: '01/02/2010' could have the day or the month first"),
        ("Name,Rating\nAlmeida, Rita,2310", "line 2: there are more cells than headings"),
        ("Name,Rating\nA,strong", "line 2: 'strong' is not a rating"),
        ("Name,FIDE ID\nA,9.00E+07", "line 2: '9.00E.07' is not a FIDE ID"),
        ("Name,Rating\n,1500", "line 2: this row has no name"),
        ("Name,Rating\n", "no players"),
    ],
)
def test_an_ambiguous_list_names_the_cause(text, message):
    with pytest.raises(Refused, match=message):
        players(text)


@pytest.mark.parametrize(
    ("text", "born"),
    [("1987/00/00", "1987"), ("1978", "1978"), ("1978.0", "1978"), ("19940317", "1994-03-17"), (" .  . ", "")],
)
def test_partial_birth_dates(text, born):
    assert read_birth(text) == born


def test_a_longer_list_adds_only_the_new_players_and_flags_duplicates():
    first = change(event(0), add_list, players(CLEAN)).tournament
    again = change(first, add_list, players(CLEAN.replace("Inês", "INES") + "New,,,\nNew,,,\nTwin,,1500,\nTwin,,1600,"))
    assert len(again.tournament.players) == 5
    assert all(part in again.summary for part in ("Added 3", "2 already entered", "1 listed twice", "namesakes (Twin)"))


def test_addresses_and_phone_numbers_never_enter_the_file():
    listed = players("Name,Club,E-mail,Phone\nAnn ann@example.org,+351 912 345 678,ann@example.org,912345678")
    text = text_of(change(event(0), add_list, listed).tournament)
    assert 'name = "Ann"' in text and "@" not in text and "912" not in text
