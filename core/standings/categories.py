"""Categories: who belongs to one, and its rule in words."""

from itertools import groupby

from touchmove.core.language.lists import with_suggestion
from touchmove.core.language.messages import tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.records import Category, Player, PlayerKey, Tournament
from touchmove.core.players.numbering import ratings
from touchmove.core.standings.ranks import Standings
from touchmove.core.tiebreaks.ranking import shared_places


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
    known = (category.name for category in tournament.categories)
    raise Refused(with_suggestion(tr("there is no category '{category}'", category=name), name, known))


def ranks_in(tournament: Tournament, standings: Standings, name: str) -> dict[PlayerKey, int]:
    """A category's own standings, in the order of the whole field's. No name stands for everybody."""
    if not name:
        return standings.ranks
    category, rating = category_named(tournament, name), ratings(tournament)
    inside = [key for key in standings.ranks if belongs(category, tournament.players[key], rating[key])]
    return shared_places([list(level) for _, level in groupby(inside, key=standings.ranks.__getitem__)])


def _band(measure: str, least: int | None, most: int | None, from_: str, until: str) -> str:
    if least and most:
        return f"{measure} {least}" if least == most else f"{measure} {least} to {most}"  # not translated: a rule
    if least:
        return f"{measure} {from_.format(least)}"
    return f"{measure} {until.format(most)}" if most else ""


def rule_of(category: Category) -> str:
    """In words that can be typed again."""
    # not translated: `read_category` reads English rules only
    parts = [
        _band("born", category.born_from, category.born_until, "{} or later", "{} or earlier"),
        {"w": "women", "m": "men"}.get(category.sex),
        _band("rated", category.rating_from, category.rating_until, "{} or more", "up to {}"),
        category.club and f"club {category.club}",
        category.federation and f"federation {category.federation}",
        category.tag and f"tag {category.tag}",
    ]
    return ", ".join(part for part in parts if part) or "everybody"
