"""Categories: who belongs to one, and its rule as an arbiter types it."""

import re
from datetime import date
from itertools import groupby

from touchmove.core.errors import Refused, suggestion
from touchmove.core.model import Category, Key, Player, Tournament
from touchmove.core.numbering import ratings
from touchmove.core.standings import Standings
from touchmove.core.text import folded, tidy
from touchmove.core.tiebreaks.ranking import shared_places

RULE_HELP = "U12, 65+, U1800, 1600-1799, women, men, club X, federation X, tag X"


def belongs(category: Category, player: Player, rating: int | None) -> bool:
    """An unrated player is under every rating limit. One with no birth year is in no age group."""
    year = player.birth_year
    return (
        (category.born_from is None or (year is not None and year >= category.born_from))
        and (category.born_until is None or (year is not None and year <= category.born_until))
        and (category.rating_from or 0) <= (rating or 0) <= (category.rating_until or 9999)
        and category.sex in ("", player.sex)
        and folded(category.club) in ("", folded(player.club))
        and folded(category.federation) in ("", folded(player.federation))
        and folded(category.tag) in ("", *map(folded, player.tags))
    )


def category_named(tournament: Tournament, name: str) -> Category:
    for category in tournament.categories:
        if folded(category.name) == folded(name.strip()):
            return category
    raise Refused(f"there is no category '{name}'{suggestion(name, (c.name for c in tournament.categories))}")


def ranks_in(tournament: Tournament, standings: Standings, name: str) -> dict[Key, int]:
    """A category's own standings, in the order of the whole field's. No name stands for everybody."""
    if not name:
        return standings.ranks
    category, rating = category_named(tournament, name), ratings(tournament)
    inside = [key for key in standings.ranks if belongs(category, tournament.players[key], rating[key])]
    return shared_places([list(level) for _, level in groupby(inside, key=standings.ranks.__getitem__)])


def read_category(text: str, start: date | None) -> Category:
    """`Girls: U12, women`, or a rule that names itself, such as `U1800`.

    Ages follow FIDE: under 12 on 1 January, and 65 by 31 December, of the event's year.
    """
    name, _, rule = tidy(text).partition(":")
    if not name:
        raise Refused(f"a category needs a name and a rule: {RULE_HELP}")
    category, year = Category(name.strip()), (start or date.today()).year
    for part in re.split(r"[,;]", rule or name):
        word, _, value = part.strip().partition(" ")
        plain = folded(part).replace(" ", "")
        if word.lower() in ("club", "federation", "tag") and value:
            category = category._replace(**{word.lower(): value})  # type: ignore[arg-type]
        elif plain in ("women", "woman", "girls", "female", "men", "boys", "male"):
            category = category._replace(sex="m" if plain in ("men", "boys", "male") else "w")
        elif found := re.fullmatch(r"(?:u|under|<|sub)-?([0-9]{1,4})", plain):
            limit = int(found[1])
            category = (
                category._replace(born_from=year - limit) if limit < 100 else category._replace(rating_until=limit - 1)
            )
        elif found := re.fullmatch(r"([0-9]{1,4})\+|(?:s|over)([0-9]{1,4})", plain):
            limit = int(found[1] or found[2])
            category = (
                category._replace(born_until=year - limit) if limit < 100 else category._replace(rating_from=limit)
            )
        elif found := re.fullmatch(r"([0-9]{3,4})-([0-9]{3,4})", plain):
            category = category._replace(rating_from=int(found[1]), rating_until=int(found[2]))
        else:
            raise Refused(f"'{part.strip()}' is not a rule; after 'Name:' use {RULE_HELP}")
    return category


def rule_of(category: Category) -> str:
    parts = [
        category.born_from and f"born {category.born_from} or later",
        category.born_until and f"born {category.born_until} or earlier",
        {"w": "women", "m": "men"}.get(category.sex),
        category.rating_from and f"rated {category.rating_from} or more",
        category.rating_until and f"rated up to {category.rating_until}",
        category.club and f"club {category.club}",
        category.federation and f"federation {category.federation}",
        category.tag and f"tag {category.tag}",
    ]
    return ", ".join(str(part) for part in parts if part) or "everybody"
