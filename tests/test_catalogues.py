"""The .po files: complete, with the source's placeholders, and in the arbiters' own words."""

import re
from string import Formatter

import pytest
from babel.messages import Message

from tests.catalogues import TRANSLATED, catalogue, template
from touchmove.core.language import catalogues
from touchmove.core.language.catalogues import code_of_the_locale

ARBITERS_WORDS = {
    "pt": "rodada, emparceiramento, classificação, desempate, confronto direto, folga, ausência pedida, desistência, "
    "w.o., suíço, turno e returno, eliminatório, oitavas, quartas, brancas, pretas, rating do clube",
    "it": "turno, abbinamento, classifica, spareggio, scontro diretto, patta, forfait, girone all'italiana, "
    "scacchiera, bianco, nero, punti incontro, punti scacchiera, sorteggio",
}


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


def placeholders(text):
    named = {(name, style) for _, name, style, _ in Formatter().parse(text) if name is not None}
    return named | set(re.findall(r"%(?:\(\w+\))?[sr]\b", text))


def options(text):
    return set(re.findall(r"--[a-z][a-z-]*[a-z]", text))


def is_faulty(message):
    """A singular may do without the count."""
    english = forms(message.id)[-1]
    spared = {("count", "")} if message.pluralizable else set()
    return message.fuzzy or not all(
        form and placeholders(form) | spared == placeholders(english) | spared and options(form) == options(english)
        for form in forms(message.string)
    )


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_message_with_its_placeholders(code):
    messages = [message for message in catalogue(code) if message.id]
    wanted = {(message.context, message.id) for message in template() if message.id}
    assert {(message.context, message.id) for message in messages} == wanted, "run python -m tests.catalogues"
    assert [message.id for message in messages if is_faulty(message)] == []


@pytest.mark.parametrize("translation", ["", "{jogador} voltou", "voltou", "{player} voltou --sim"])
def test_a_faulty_translation_is_found(translation):
    assert is_faulty(Message("{player} is back", translation))
    assert not is_faulty(Message("{player} is back", "{player} voltou"))


@pytest.mark.parametrize("code", ARBITERS_WORDS)
def test_it_has_the_arbiters_words(code):
    text = " ".join(form for message in catalogue(code) for form in forms(message.string)).lower()
    assert [word for word in ARBITERS_WORDS[code].split(", ") if word not in text] == []


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=pt_BR.UTF-8", "pt"),
        ("LANG=pt_PT", "pt"),
        ("LANG=en_GB.UTF-8 LC_MESSAGES=it_CH.UTF-8", "it"),
        ("LANG=it_IT.UTF-8 LC_ALL=C", "en"),
        ("LANG=C.UTF-8 LANGUAGE=it", "en"),
        ("LANG=es_ES.UTF-8 LANGUAGE=gl:pt:it", "pt"),
        ("LANG=de_DE.UTF-8", "en"),
        ("LANG=Portuguese_Brazil.1252", "pt"),
        ("LANG=Polish_Poland.1250", "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, code):
    for name in "LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE":
        monkeypatch.delenv(name, raising=False)
    for each in variables.split():
        monkeypatch.setenv(*each.split("="))
    assert code_of_the_locale() == code


@pytest.mark.parametrize("can_keep", [True, False])
def test_a_correction_needs_no_step_to_compile_it(tmp_path, monkeypatch, can_keep):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    if not can_keep:
        (tmp_path / "__pycache__").touch()
    for word in "Rodada", "Jornada":
        (tmp_path / "pt.po").write_text(f'msgid "Round"\nmsgstr "{word}"\n')
        assert word.encode() in catalogues.compiled("pt") and word.encode() in catalogues.compiled("pt")
