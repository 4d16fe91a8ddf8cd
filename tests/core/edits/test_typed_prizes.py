from datetime import date

import pytest

from touchmove.core.formats.prize_text import prize_text, read_prizes
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Category, Prize
from touchmove.core.standings.categories import rule_of
from touchmove.core.standings.category_rules import read_category

START = date(2027, 3, 5)


@pytest.mark.parametrize(
    "text",
    [
        *("1000 600", "€1000 €600", "1000€ 600€", "1000 € 600 €", "€ 1000, € 600", "1000 600 EUR", "1000/600"),
        *("R$ 1000 R$ 600", "R$1.000,00; R$600,00", "US$1,000 US$600", "EUR 1000 EUR 600", "1000eur 600eur"),
        *("1000 euros; 600 euros;", "£1,000.00, £600.00", "CHF 1'000.- CHF 600.-", "1.000,- 600,-", "₹1000 ₹600"),
        *("Rs. 1,000/- Rs. 600/-", "1 000 zł 600 zł", "1\u202f000 Kč; 600 Kč", "1 000; 600", "1000元 600元"),
    ],
)
def test_amounts_as_people_write_them(text):
    assert read_prizes(text) == [Prize(1, 100000), Prize(2, 60000)]


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("500 300 100 100", [(500, ""), (300, ""), (100, ""), (100, "")]),
        ("1 500; 12,5", [(1500, ""), (12.5, "")]),
        ("1,00,000 50,000", [(100000, ""), (50000, "")]),
        ("1 000 000", [(1000000, "")]),
        ("500 EUR + Cup; €300 €200; Euro Cup", [(500, "Cup"), (300, ""), (200, ""), (0, "Euro Cup")]),
        ("U12 Cup; 2nd place medal", [(0, "U12 Cup"), (0, "2nd place medal")]),
        ('$5 + "Voucher; €20"', [(5, "Voucher; €20")]),
        ("", []),
    ],
)
def test_amounts_and_trophies(text, places):
    assert [(prize.amount / 100, prize.trophy) for prize in read_prizes(text)] == places


@pytest.mark.parametrize(
    "text",
    [
        *("2 500 1 500", "1 000 500", "200 000 100 000", "1 500", "500,300", "500,300,100", "1000,600", "50,30"),
        *("500 300; Medal", "500 300 + Cup", "500 Cup", "Cup €500", "Cup$500", "500 doubloons", "1k", "1st 500"),
        *("500-300", "-500", "12 1/2", "12½", "€", "ten euros", "€500 $300", "٥٠٠", "1.2.3", ".", "1, 000", "9" * 14),
    ],
)
def test_what_is_doubtful_is_refused(text):
    with pytest.raises(Refused):
        read_prizes(text)


@pytest.mark.parametrize("trophy", ["Cup", "Cup + Book", "Cup 2027", "Cup; gold", 'The "Top 3" cup', "-", "500"])
def test_any_trophy_reads_back(trophy):
    assert read_prizes(prize_text(Prize(1, 1250, trophy))) == [Prize(1, 1250, trophy)]


@pytest.mark.parametrize(
    ("rule", "born", "rated"),
    [
        *((rule, (2017, 2018), (None, None)) for rule in ("born 2017-2018", "Born 2018–2017", "born 2017/18")),
        *((rule, (2017, 2018), (None, None)) for rule in ("age 9-10", "9-10", "9 to 10 years", "U8-U10", "U10, 9+")),
        ("born 2017", (2017, 2017), (None, None)),
        ("age 10", (2017, 2017), (None, None)),
        ("born before 1970", (None, 1969), (None, None)),
        ("born 2015+", (2015, None), (None, None)),
        ("1600-1799", (None, None), (1600, 1799)),
        ("U1600-U1800", (None, None), (1600, 1799)),
        ("1900-1999", (None, None), (1900, 1999)),
        ("2000-2199", (None, None), (2000, 2199)),
        ("0-1399", (None, None), (None, 1399)),
        ("2000+", (None, None), (2000, None)),
        ("U2000", (None, None), (None, 1999)),
        ("rated 2017-2018", (None, None), (2017, 2018)),
        ("Elo 2015+", (None, None), (2015, None)),
    ],
)
def test_bands_of_years_ages_and_ratings(rule, born, rated):
    category = read_category(f"A: {rule}", START)
    assert category == Category("A", *born, "", *rated)
    assert read_category(f"A: {rule_of(category)}", START) == category


@pytest.mark.parametrize("rule", ["2017-2018", "2017/18", "1960-1975", "2015+", "U2015", "2017"])
def test_figures_that_may_be_years_or_ratings_need_their_word(rule):
    with pytest.raises(Refused, match=r"'born .*' or 'rated "):
        read_category(rule, START)


@pytest.mark.parametrize(
    "rule",
    ["U10, U12", "men, women", "U10, 65+", "born 1600-1799", "age 2017-2018", "rated 9-10", "12", "1800", "50-1500"],
)
def test_a_rule_that_cannot_be_meant_is_refused(rule):
    with pytest.raises(Refused):
        read_category(f"A: {rule}", START)
