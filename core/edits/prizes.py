"""Categories and the prize list."""

import re

from touchmove.core.categories import category_named, read_category, rule_of
from touchmove.core.edits.change import Change
from touchmove.core.errors import Refused
from touchmove.core.model import Prize, Tournament
from touchmove.core.points import decimal, hundredths
from touchmove.core.text import folded, tidy

_NO_PRIZE = "-"


def add_category(tournament: Tournament, text: str) -> Change:
    """One of the same name is replaced, and keeps its prizes."""
    new = read_category(text, tournament.event.start)
    old = next((category for category in tournament.categories if folded(category.name) == folded(new.name)), None)
    categories = {c.name: c for c in tournament.categories} | {(old or new).name: new._replace(name=(old or new).name)}
    return Change(tournament._replace(categories=tuple(categories.values())), f"Category {new.name}: {rule_of(new)}")


def remove_category(tournament: Tournament, name: str) -> Change:
    name = category_named(tournament, name).name
    rest = tournament._replace(
        categories=tuple(category for category in tournament.categories if category.name != name),
        prizes=tuple(prize for prize in tournament.prizes if prize.category != name),
    )
    return Change(rest, f"Removed the category {name}{' and its prizes' * (rest.prizes != tournament.prizes)}")


def prizes_text(tournament: Tournament, category: str) -> str:
    """As `set_prizes` reads it."""
    own = {prize.place: prize for prize in tournament.prizes if prize.category == category}
    places = (own.get(place, Prize(place)) for place in range(1, max(own, default=0) + 1))
    return "; ".join(
        " + ".join(filter(None, [decimal(p.amount) * bool(p.amount), p.trophy])) or _NO_PRIZE for p in places
    )


def set_prizes(tournament: Tournament, category: str, text: str) -> Change:
    """`500 + Cup; 300; 100; Medal`, from first place down. Bare amounts may be parted by spaces."""
    category = category and category_named(tournament, category).name
    entries = re.split(r";|, ", tidy(text)) if re.search(r"[^0-9.,\s]", text) else text.replace(", ", " ").split()
    prizes = [_prize(place, entry, category) for place, entry in enumerate(entries, 1)]
    order = ["", *(each.name for each in tournament.categories)]
    kept = [prize for prize in tournament.prizes if prize.category != category]
    every = sorted(kept + [p for p in prizes if p.amount or p.trophy], key=lambda p: (order.index(p.category), p.place))
    changed = tournament._replace(prizes=tuple(every))
    return Change(changed, f"Prizes, {category or 'overall'}: {prizes_text(changed, category) or 'none'}")


def _prize(place: int, text: str, category: str) -> Prize:
    amount, trophies = 0, []
    for part in filter(None, (part.strip() for part in text.split("+"))):
        digits = part.strip("€$£ ")
        if re.fullmatch(r"[0-9]+([.,][0-9]{3})+|[0-9]+( [0-9]+)+", digits):
            raise Refused(f"'{part}' could be read two ways; write amounts without a thousands separator")
        if re.fullmatch(r"[0-9.,]+", digits):
            amount += hundredths(digits)
        elif part != _NO_PRIZE:
            trophies.append(part)
    if amount > 10**13:
        raise Refused(f"'{text.strip()[:30]}' is too large an amount")
    return Prize(place, amount, " + ".join(trophies), category)
