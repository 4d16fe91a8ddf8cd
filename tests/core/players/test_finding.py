import pytest

from tests.helpers import event, with_player
from touchmove.core.language.text import folded, slug, transliterated
from touchmove.core.model.errors import Refused
from touchmove.core.players.finding import answers_to, closeness
from touchmove.core.players.numbering import find_player

NAMES = [
    *("Silvano, Sue", "Silva Reis, Sara"),
    *("Silva, Ana", "Silva, Luis", "Santos, Silva", "Silva Soares, Rui", "Silva, Sam", "Costa, Mariana"),
    *("Li, Wei", "Li, Li", "O'Brien, Pat", "García-López, Eva", "Васильев, Юрий", "李明", "Παπάς, Νίκος", "김민수"),
]


def field():
    tournament = event(len(NAMES))
    for number, name in enumerate(NAMES, 1):
        tournament = with_player(tournament, f"p{number}", name=name)
    return tournament


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Silva, S", "Silva, Sam"),
        ("silva,s.", "Silva, Sam"),
        ("sam silva", "Silva, Sam"),
        ("Silva, A", "Silva, Ana"),
        ("ana", "Silva, Ana"),
        ("riana", "Costa, Mariana"),
        ("li li", "Li, Li"),
        ("Li, L", "Li, Li"),
        ("obrien", "O'Brien, Pat"),
        ("lopez garcia", "García-López, Eva"),
        ("васил", "Васильев, Юрий"),
        ("vasilev", "Васильев, Юрий"),
        ("Vasil'ev, Y", "Васильев, Юрий"),
        ("明", "李明"),
        ("li ming", "李明"),
        ("liming", "李明"),
        ("nikos", "Παπάς, Νίκος"),
        ("minsu", "김민수"),
    ],
)
def test_the_command_line_and_the_console_find_the_same_player(typed, name):
    assert field().name(find_player(field(), typed)) == name
    assert min((own for own in NAMES if answers_to(own, typed)), key=lambda own: closeness(own, typed)) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [("silva", "several"), ("silva s", "several"), ("Costa, C", "no player"), ("wei wei", "no player")],
)
def test_a_doubt_is_not_settled_by_guessing(typed, message):
    with pytest.raises(Refused, match=message):
        find_player(field(), typed)


def test_signs_in_a_menu_s_labels_count():
    assert answers_to("KS/L+1 Koya", "l+1") and not answers_to("KS/L-1 Koya", "l+1")


def test_transliteration_leaves_order_and_keys_alone():
    assert (transliterated("Иванов"), folded("Иванов"), slug("Иванов")) == ("Ivanov", "иванов", "")
