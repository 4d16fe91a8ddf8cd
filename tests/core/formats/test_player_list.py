from datetime import datetime
from zipfile import ZipFile

import openpyxl
import pytest

from tests.helpers import change, event, text_of
from touchmove.core.edits.enrolment import add_list, remarks
from touchmove.core.formats.dates import read_birth
from touchmove.core.formats.lists.columns import read_mapping
from touchmove.core.formats.lists.reading import read_list
from touchmove.core.formats.lists.sheets import Source, read_source, text_sheet
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, RatingKind
from touchmove.core.model.records import Player
from touchmove.core.reports.players import start_list
from touchmove.core.reports.render import as_csv

CLEAN = 'Name,Title,Rating,Born\n"Conceição, Inês",WGM,2310,1994-03-17\n"Müller, Jörg",,,2001-02-03\n'
PLAYERS = [
    Player("Conceição, Inês", title="WGM", rating=2310, born="1994-03-17"),
    Player("Müller, Jörg", born="2001-02-03"),
]


def reading(text, *columns, **settings):
    return read_list(Source([text_sheet(text)], []), Event(**settings), lambda _: {}, columns=read_mapping(columns))


def players(text, *columns, **settings):
    return [entry.player for entry in reading(text, *columns, **settings).entries]


def from_file(path, *sheets):
    return [entry.player for entry in read_list(read_source(path), Event(), lambda _: {}, sheets).entries]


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
        ("First name,Achternaam,FIDE ID\nAna,Gil,1900011", "no column is headed Name"),
        ("Almeida,2310", "no column is headed Name"),
        ("Name,Rating,Elo\nA,1500,1600", "columns 2 .* and 3 .* could each be the club rating"),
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


RITA = Player("Almeida, Rita", None, "WGM", 2280, 2310, 1900011, "70011", None, "POR", "Aurora", "w", "1994-03-17")
VALUES = {
    "n": "Almeida, Rita", "s": "Almeida", "g": "Rita", "w": "Rita Almeida", "o": "Other, Ann", "t": "WGM",
    "r": "2280", "f": "2310", "i": "1900011", "d": "70011", "e": "POR", "E": "Portugal", "c": "Aurora", "x": "F",
    "b": "17.03.1994", "z": "0", "y": "", "u": "7",
}  # fmt: skip


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("No;Name;Title;ID no;Rating nat;Rating int;Birth; Fed;Sex;Type;Gr;Clubno;Club;FIDE-No", "untdrfbexyyuci"),
        ("NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;IDFIDE;ELOFIDE;KFIDE;IDNAT;ELONAT;KNAT;ORIGIN", "nebxtifydruc"),
        ("Rank;SNo.;;Name;;Rtg;NRtg;IRtg;FED;Federation;Club;Team;ID;Fide-No.;Birth;Rp", "uutnxfrfeEcodibf"),
        ("Nr.;;Name;FideID;Ident-Nummer;Land;EloI;EloN;sex;Geburtsdatum;Verein/Ort", "utnidefrxbc"),
        ("TlnNr;Teilnehmer;Titel;ELO;NWZ;Attr.;Verein/Ort;Land;Geburt;FideKenn.;PKZ;m/w", "untfrycebidx"),
        ("Nome completo;Sobrenome;Nome;Titulação;Rating CBX;Rating FIDE;ID FIDE;ID CBX;País;Clube;Gênero;Dt. Nasc.", "wsgtrfidEcxb"),
        ("Cognome e nome;Titolo;Elo Italia;Elo FIDE;ID FIDE;ID FSI;Nazione;Circolo;Sesso;Nato il;Luogo di nascita", "ntrfidecxbc"),
        ("Apellidos;Nombre;Título;Elo nac.;Elo int.;Código FIDE;Nº licencia;Federación;Colegio;Sexo;F. Nac.", "sgtrfidecxb"),
        ("Nom Prénom;Titre;Elo national;FIDE;N° FIDE;Nr FFE;Pays;École;Sexe;Né le", "ntrfidecxb"),
        ("Name of parent;Child's last name;Child's first name;FIDE title;ECF rating;What is your FIDE rating?;FIDE ID (if any);ECF code;Nationality;School name;Gender;D.O.B.", "osgtrfidEcxb"),
        ("Name;Name des Kindes;Titel;DWZ;Elo;FIDE-ID;PKZ;Land;Schule;Geschlecht;Geb.-Datum;Rating", "ontrfidecxbz"),
    ],
    ids=range(11),
)  # fmt: skip
def test_columns_are_known_by_their_words_and_values(headings, cells):
    (player,) = players(f"{headings}\n{';'.join(VALUES[letter] for letter in cells)}")
    assert player == RITA


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nome do responsável;Nome do aluno;Escalão;Ano\nRui;Ana;Sub-10;4", Player("Ana", tags=("Sub-10",))),
        ("Player,Age group,Grade,Are you a club member?\nAna,U10,4,Yes", Player("Ana", tags=("U10",))),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Ruiz;Ana", Player("Gil Ruiz, Ana")),
        ("Name;Surname\nAna Gil;Gil", Player("Ana Gil")),
        ("Name (Surname, First name);Title\nWFM Gil, Ana;", Player("Gil, Ana", title="WFM")),
        ("Name,FIDE\nAna,1900011", Player("Ana", fide_id=1900011)),
        ("Name,Elo,FIDE ID\nAna,2000,1900011", Player("Ana", fide_rating=2000, fide_id=1900011)),
        ("Name,Club,School\nAna,,Elm", Player("Ana", club="Elm")),
        ("Name,Country\nAna,Österreich", Player("Ana", federation="AUT")),
        ("Name;Club\nAna;SK 1858/1921 - 2004", Player("Ana", club="SK 1858/1921 - 2004")),
        ("Name;Club\n'=Ana;Elm (11) 91234-2010", Player("=Ana", club="Elm")),
        ("List of players\nName\nAna", Player("Ana")),
    ],
)
def test_one_row(text, expected):
    assert players(text) == [expected]


@pytest.mark.parametrize("cell", ["1210P", "1210 E", "(1210)", "1210*", "1210/12", "1210-45", "~1210", "1210 (prov.)"])
def test_a_provisional_rating(cell):
    assert players(f"Name;Rating\nAna;{cell}\nBo;sem rating")[0].rating == 1210


@pytest.mark.parametrize(
    ("letters", "sexes"), [("MH", "wm"), ("MF", "mw"), ("HF", "mw"), ("BG", "mw"), ("GF", "mw"), ("UD", "mw")]
)
def test_a_letter_for_the_sex_is_read_beside_the_others(letters, sexes):
    assert "".join(player.sex for player in players(f"Name;Sex\nA;{letters[0]}\nB;{letters[1]}")) == sexes


@pytest.mark.parametrize(("kind", "rating"), [("standard", 2000), ("rapid", 1900)])
def test_of_several_kinds_of_rating_the_event_s_is_read_and_the_other_is_said(kind, rating):
    read = reading("Name,FIDE std,FIDE rapid\nAna,2000,1900", rating_list=RatingKind(kind))
    assert read.entries[0].player.fide_rating == rating and "looks like ratings" in read.warnings[0]


def test_the_account_names_each_column_and_each_row_left():
    read = reading(
        "Spring open\nName,Strength,Phone,Title\nAna,1900,1,Dr\n---\nName,Strength,Phone,Title\nBo,1800,2,FM\n,,3,\nTotal"
    )
    said = "\n".join(read.columns + read.warnings)
    for part in (
        "'Name' as name",
        "Not read: 'Strength', 'Phone'",
        "line 1",
        "'Strength' looks like ratings",
        "'Dr' in line 3",
    ):
        assert part in said
    assert [warning[:15] for warning in read.warnings if "Skipped" in warning] == [
        f"Skipped line {n}," for n in (4, 5, 7, 8)
    ]


def test_every_cause_is_given_at_once_and_an_option_settles_them():
    text = "Name,Rating,Elo,Club,Verein\nA,1500,1600,x,y\nB,strong,1600,x,y\nC,1500,1600,x,y"
    with pytest.raises(Refused, match=r"(?s)club rating.*be the club;.*line 3: 'strong'"):
        players(text)
    assert players(text, "elo=rating", "5=club")[1] == Player("B", rating=1600, club="y")


def test_a_list_in_another_language_or_without_headings_is_mapped():
    assert players("Jméno;Síla\nAna;1500", "Jméno=name", "Síla=fide-rating") == [Player("Ana", fide_rating=1500)]
    assert players("Gil, Ana;1500", "1=name", "B=rating") == [Player("Gil, Ana", rating=1500)]


@pytest.mark.parametrize("name", ["Sum", "Totaro", "Summe", "Average", "Gesamt"])
def test_a_player_whose_name_sounds_like_a_total_stays(name):
    assert len(players(f"Name,Rating\nAna,2000\nBo,1800\n{name},1500")) == 3


def test_a_true_average_is_skipped():
    assert len(players("Name,Rating\nAna,2000\nBo,1800\nAverage,1900")) == 2


@pytest.mark.parametrize("end", ["", '"'])
@pytest.mark.parametrize("separator", ";,\t")
def test_a_stray_quote_takes_in_nobody(separator, end):
    with pytest.raises(Refused, match="line 2: a quotation mark"):
        players(f'Name;Rating;Notes\nAna;2000;"late\nBo;1900;\nCy;1800;6 ft 2{end}\nDi;1700;'.replace(";", separator))


def test_a_remark_of_several_lines_is_no_stray_quote_and_lines_are_still_counted():
    read = reading('Name,Rating,Notes\nAna,2000,"Late,\nby train"\nBo,1900,')
    assert [entry.place for entry in read.entries] == ["line 2", "line 4"]


def test_nobody_vanishes_to_a_shared_id_or_the_same_words():
    text = "Name,FIDE ID\nAda Stone,1900011\nTom Stone,1900011\nLi Wei,99999999\nWei Li,99999999\nCy,pending\nStone Ada,1900011"
    first = change(event(0), add_list, players(text)).tournament
    assert [(p.name, p.fide_id) for p in first.players.values()] == [
        (n, None) for n in ("Ada Stone", "Tom Stone", "Li Wei", "Wei Li", "Cy")
    ]
    assert "share the FIDE ID 1900011" in remarks(event(0), reading(text).entries)[0]
    assert change(first, add_list, players(text)).tournament == first


def test_a_newcomer_with_an_entered_player_s_id_is_still_entered():
    first = change(event(0), add_list, players('Name,FIDE ID\n"Müller, Jörg",1900011')).tournament
    again = change(first, add_list, players("Name,FIDE ID\nJoerg Mueller,1900011\nEva Müller,1900011")).tournament
    assert [(p.name, p.fide_id) for p in again.players.values()] == [("Müller, Jörg", 1900011), ("Eva Müller", None)]


def test_an_assumed_code_page_is_said_with_some_names(tmp_path):
    (path := tmp_path / "list.csv").write_bytes("Name\nDvořák, Jiří".encode("cp1250"))
    assert "Windows-1252 is assumed, which gives Dvoøák" in read_source(path).notes[0]
    assert read_source(path, "cp1250") == Source([text_sheet("Name\nDvořák, Jiří")], [])


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        for row in rows:
            (book[name] if name in book else book.create_sheet(name)).append(row)
    return book


def test_a_second_sheet_of_players_stops_unless_it_is_hidden_or_chosen(tmp_path):
    book = workbook(
        Open=[["Name"], ["Ana"], ["Bo"]], Juniors=[["Name", "Club"], ["Cy", "Elm"]], Copy=[["Name"], ["Bo"]]
    )
    book.save(path := tmp_path / "list.xlsx")
    with pytest.raises(Refused, match="'Open', 'Juniors', 'Copy' each have players"):
        from_file(path)
    assert [player.name for player in from_file(path, "open", "Juniors")] == ["Ana", "Bo", "Cy"]
    book["Juniors"].sheet_state = "hidden"
    book.save(path)
    assert len(from_file(path)) == 2 and "'Juniors' is left out" in read_source(path).notes[0]


def test_merged_cells_are_filled_and_an_error_cell_is_named(tmp_path):
    book = workbook(List=[["Spring open"], ["Name", "Club", "Elo"], ["Ana", "Elm", 1500], ["Bo", None, 1400]])
    for cells in "A1:C1", "B3:B4":
        book.active.merge_cells(cells)
    book.save(path := tmp_path / "list.xlsx")
    assert [player.club for player in from_file(path)] == ["Elm", "Elm"]
    book.active["C4"] = "#DIV/0!"
    book.save(path)
    with pytest.raises(Refused, match="cell C4: this holds the error #DIV/0!"):
        from_file(path)


def test_merged_cells_of_an_ods(tmp_path):
    def cell(text, more=""):
        return f'<table:table-cell office:value-type="string" {more}><text:p>{text}</text:p></table:table-cell>'

    rows = (
        cell("Name") + cell("Club"),
        cell("Ana") + cell("Elm", 'table:number-rows-spanned="2"'),
        cell("Bo") + "<table:covered-table-cell/>",
    )
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with ZipFile(path := tmp_path / "list.ods", "w") as ods:
        ods.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        ods.writestr("META-INF/manifest.xml", "<manifest/>")
        ods.writestr(
            "content.xml",
            f'<office:document-content {spaces}><table:table table:name="A">{table}</table:table></office:document-content>',
        )
    assert [player.club for player in from_file(path)] == ["Elm", "Elm"]


def test_our_own_start_list_imports_whole():
    field = [RITA._replace(tags=("U20", "local")), Player("=Sum", rating=1500, club="SC 1920/2001", born="2011")]
    tournament = change(event(0), add_list, field).tournament
    assert players(as_csv(start_list(tournament))) == field
