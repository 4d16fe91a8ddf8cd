"""Categories and the prize list."""

from collections.abc import Iterable

from touchmove.core.edits.change import Change
from touchmove.core.edits.summary import bilingual
from touchmove.core.formats.prize_text import prize_text, read_prizes
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.records import Prize, Tournament
from touchmove.core.standings.categories import category_named, rule_of
from touchmove.core.standings.category_rules import read_category
from touchmove.core.standings.clubs import scorers_counted


def add_category(tournament: Tournament, text: str) -> Change:
    """One of the same name is replaced, and keeps its prizes."""
    new = read_category(text, tournament.event.start)
    old = next((category for category in tournament.categories if folded(category.name) == folded(new.name)), None)
    categories = {c.name: c for c in tournament.categories} | {(old or new).name: new._replace(name=(old or new).name)}
    summary = bilingual(lambda: tr("Category {category}: {rule}", category=new.name, rule=rule_of(new)))
    return Change(tournament._replace(categories=tuple(categories.values())), summary)


def remove_category(tournament: Tournament, name: str) -> Change:
    name = category_named(tournament, name).name
    rest = tournament._replace(
        categories=tuple(category for category in tournament.categories if category.name != name),
        prizes=tuple(prize for prize in tournament.prizes if prize.category != name),
    )
    if rest.prizes != tournament.prizes:
        return Change(rest, bilingual(lambda: tr("Removed the category {category} and its prizes", category=name)))
    return Change(rest, bilingual(lambda: tr("Removed the category {category}", category=name)))


def prizes_text(tournament: Tournament, category: str) -> str:
    """As `set_prizes` reads it."""
    return _as_typed(prize for prize in tournament.prizes if prize.category == category)


def club_prizes_text(tournament: Tournament) -> str:
    return _as_typed(tournament.club_prizes)


def _as_typed(prizes: Iterable[Prize]) -> str:
    own = {prize.place: prize for prize in prizes}
    return "; ".join(prize_text(own.get(place, Prize(place))) for place in range(1, max(own, default=0) + 1))


def set_prizes(tournament: Tournament, category: str, text: str) -> Change:
    """The category's whole list, in place of the one before."""
    category = category and category_named(tournament, category).name
    prizes = [prize._replace(category=category) for prize in read_prizes(text)]
    order = ["", *(each.name for each in tournament.categories)]
    kept = [prize for prize in tournament.prizes if prize.category != category]
    every = sorted(kept + prizes, key=lambda prize: (order.index(prize.category), prize.place))
    changed = tournament._replace(prizes=tuple(every))
    return Change(changed, bilingual(lambda: _prizes_set(changed, category)))


def _prizes_set(tournament: Tournament, category: str) -> str:
    prizes = prizes_text(tournament, category) or tr("none")
    if category:
        return tr("Prizes, {category}: {prizes}", category=category, prizes=prizes)
    return tr("Prizes, overall: {prizes}", prizes=prizes)


def set_club_prizes(tournament: Tournament, text: str) -> Change:
    """With prizes, their ranking is shown."""
    changed = tournament._replace(club_prizes=tuple(read_prizes(text)))
    if changed.club_prizes:
        changed = changed.with_event(changed.event._replace(club_scorers=scorers_counted(changed.event)))
    return Change(
        changed,
        bilingual(lambda: tr("Prizes for clubs or schools: {prizes}", prizes=club_prizes_text(changed) or tr("none"))),
    )
