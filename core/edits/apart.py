"""Keeping players apart."""

import re
from functools import partial

from touchmove.core.edits.change import Change, all_or_none
from touchmove.core.edits.possible import insist, why_not
from touchmove.core.edits.summary import bilingual, followed_by
from touchmove.core.language.lists import listed, with_suggestion
from touchmove.core.language.messages import mark, tr
from touchmove.core.language.text import folded
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import MOST_ROUNDS, Affiliation
from touchmove.core.model.records import Forbidden, Tournament
from touchmove.core.model.typed import whole_number
from touchmove.core.players.affiliations import affiliated
from touchmove.core.players.numbering import find_player
from touchmove.core.systems.system import Action

_ALL_WHO_SHARE = {Affiliation.CLUB: mark("club-mates"), Affiliation.FEDERATION: mark("compatriots")}
_NOBODY_HAS_ANY = {
    Affiliation.CLUB: mark("Nobody has a club or school yet"),
    Affiliation.FEDERATION: mark("Nobody has a federation yet"),
}
_EVERY_GROUP = re.compile(  # not translated: typed on the command line
    r"(?:(?P<club>club|school)(?:s|-? ?mates)?|federations?|country|countries|compatriots)"
    r"(?: (?:until|for|first|rounds 1-)[a-z ]*(?P<last>[0-9]+)(?: rounds?)?)?"
)
_NOBODY_HAS = {
    "club": mark("no player has the club '{name}'"),
    "federation": mark("no player has the federation '{name}'"),
}


def forbidden_text(tournament: Tournament, rule: Forbidden) -> str:
    groups = [tr(_ALL_WHO_SHARE[rule.same])] if rule.same else []
    if rule.club:
        groups.append(tr("club {club}", club=rule.club))
    if rule.federation:
        groups.append(tr("federation {federation}", federation=rule.federation))
    players = listed([*groups, *map(tournament.name, rule.players)])
    first, last = rule.first_round, rule.last_round
    starts_late, ends = first > 1, last < Forbidden().last_round
    if starts_late and ends:
        return tr("{players} from round {first} until round {last}", players=players, first=first, last=last)
    if starts_late:
        return tr("{players} from round {round}", players=players, round=first)
    if ends:
        return tr("{players} until round {round}", players=players, round=last)
    return players


def _read_forbidden(tournament: Tournament, text: str) -> Forbidden:
    """`club`, `club until round 3`, `club Porto`, the same for federations, or players with semicolons between."""
    insist(why_not(tournament, Action.KEEP_APART))
    trait, _, value = text.strip().partition(" ")
    rule = Forbidden(first_round=tournament.current + 1)
    if every := _EVERY_GROUP.fullmatch(" ".join(text.lower().split())):
        rule = _within(tournament, Affiliation.CLUB if every["club"] else Affiliation.FEDERATION, every["last"] or "")
    elif (trait := trait.lower().replace("school", "club")) in ("club", "federation"):
        holders = [*tournament.forbidden, *tournament.players.values()]
        known = {folded(own): own for holder in holders if (own := getattr(holder, trait))}
        if (name := known.get(folded(value.strip()))) is None:
            raise Refused(with_suggestion(tr(_NOBODY_HAS[trait], name=value), value, known.values()))
        rule = rule._replace(club=name) if trait == "club" else rule._replace(federation=name)
    else:
        parts = re.split(r"[;,\s]+" if re.fullmatch(r"[0-9;,\s]+", text) else ";", text.strip())
        rule = rule._replace(players=tuple(dict.fromkeys(find_player(tournament, part) for part in parts if part)))
        if len(rule.players) < 2:
            raise Refused(tr("name two or more players with semicolons between them, or 'club X', or 'federation X'"))
    return rule


def _within(tournament: Tournament, same: Affiliation, last_round: str) -> Forbidden:
    first = tournament.current + 1
    last = whole_number(last_round, tr("the last round"), first, MOST_ROUNDS) if last_round.strip() else MOST_ROUNDS
    return Forbidden(first_round=first, last_round=last, same=same)


def forbid_within(tournament: Tournament, same: Affiliation, last_round: str) -> Change:
    return _with_rule(tournament, _within(tournament, same, last_round))


def forbid(tournament: Tournament, text: str) -> Change:
    return _with_rule(tournament, _read_forbidden(tournament, text))


def _with_rule(tournament: Tournament, rule: Forbidden) -> Change:
    """One for all who share a club or a federation takes the place of an earlier one."""
    for earlier in tournament.forbidden:
        if rule.same and earlier.same == rule.same and earlier.last_round > tournament.current:
            tournament = allow(tournament, earlier).tournament
    changed = tournament._replace(forbidden=tuple(dict.fromkeys([*tournament.forbidden, rule])))
    summary = bilingual(lambda: tr("Kept apart: {players}", players=forbidden_text(tournament, rule)))
    if rule.same and (caution := bilingual(partial(_caution, tournament, rule.same))):
        summary = followed_by(summary, caution)
    return Change(changed, summary, logged=bool(tournament.rounds))


def _caution(tournament: Tournament, same: Affiliation) -> str:
    if not (groups := affiliated(tournament, same)):
        return tr(_NOBODY_HAS_ANY[same])
    name, largest = max(groups.items(), key=lambda group: len(group[1]))
    if 2 * len(largest) <= len(tournament.players) + 1:
        return ""
    return tr("{group} has over half the field, so some of its players must meet", group=name)


def allow(tournament: Tournament, rule: Forbidden) -> Change:
    """A rule that paired rounds have obeyed ends, and stays on record."""
    was_obeyed = rule.first_round <= tournament.current
    ended = [rule._replace(last_round=min(rule.last_round, tournament.current))] if was_obeyed else []
    rules = tuple(new for old in tournament.forbidden for new in (ended if old == rule else [old]))
    summary = bilingual(lambda: tr("No longer kept apart: {players}", players=forbidden_text(tournament, rule)))
    return Change(tournament._replace(forbidden=rules), summary, logged=bool(tournament.rounds))


def allow_typed(tournament: Tournament, text: str) -> Change:
    """End a rule, typed as it was made; or `all` of them."""
    rules = [rule for rule in tournament.forbidden if rule.last_round > tournament.current]
    if text.strip().lower() != "all":
        wanted = _who(_read_forbidden(tournament, text))
        rules = [rule for rule in rules if _who(rule) == wanted]
    if not rules:
        raise Refused(tr("no rule in force keeps '{players}' apart", players=text.strip()[:40]))
    return all_or_none([partial(allow, rule=rule) for rule in rules])(tournament)


def _who(rule: Forbidden) -> object:
    return set(rule.players), folded(rule.club), folded(rule.federation), rule.same
