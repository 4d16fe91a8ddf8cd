"""Generated rating lists in FIDE's layouts."""

from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

HEADER = (
    "ID Number      Name                                                         Fed Sex Tit  WTit OTit           "
    "FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
KNOWN = [
    (90000011, "Almeida, Rita", "POR", "F", "WGM", 2310, 2250, 1994),
    (90000022, "Almeida, Rui", "POR", "M", "", 1800, 0, 2010),
    (90000033, "Müller, Jörg", "GER", "M", "XYZ", 0, 0, ""),
    (90000044, "", "FID", "M", "", 0, 0, ""),
]
SYLLABLES = [a + b for a in "bcdfghjklmnprstvz" for b in ("a", "e", "i", "o", "u", "an", "er")]


def rows(count):
    random = Random(1)
    for number in range(count):
        surname, given = ("".join(random.choices(SYLLABLES, k=k)).capitalize() for k in (random.randint(2, 4), 2))
        rating = random.choice([0, 0, random.randint(1400, 2500)])
        yield (
            number * 7919 % 80_000_003 + 1,
            f"{surname}, {given}",
            "ESP",
            "M",
            "",
            rating,
            rating,
            random.randint(1940, 2020),
        )
    yield from KNOWN


def text_lines(count):
    yield HEADER + "\r\n"
    for number, name, fed, sex, title, rating, rapid, born in rows(count):
        yield f"{number:<15}{name:61}{fed:4}{sex:4}{title:29}{rating or '':<6}0   20 {rapid or '':<6}0   40 {'':13}{born:<10}\r\n"


def xml_lines(count):
    yield "<playerslist>\n"
    for row in rows(count):
        tags = dict(zip("fideid name country sex title rating rapid_rating birthday".split(), row))
        tags |= {"k": 20, "rapid_k": 40} | dict.fromkeys(
            "w_title o_title foa_title games rapid_games blitz_rating blitz_games blitz_k flag".split(), ""
        )
        yield "<player>\n" + "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in tags.items()) + "</player>\n"
    yield "</playerslist>\n"


def write_list(path, count):
    """By the name: list.txt, list.xml, list.txt.zip or list.xml.zip."""
    lines = (line.encode() for line in (xml_lines if ".xml" in path.name else text_lines)(count))
    if path.suffix == ".zip":
        with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive, archive.open(path.stem, "w") as file:
            file.writelines(lines)
    else:
        with path.open("wb") as file:
            file.writelines(lines)
    return path
