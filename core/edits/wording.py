"""Facts in the arbiter's words."""

from collections.abc import Mapping
from typing import Any

from touchmove.core.edits.change import game_line
from touchmove.core.edits.details import PLAYER_DETAILS, SETTINGS
from touchmove.core.edits.event import forbidden_text, scoring_text
from touchmove.core.edits.facts import About, Subject
from touchmove.core.language.lists import counted, listed
from touchmove.core.model.points import decimal, spoken
from touchmove.core.model.records import Adjustment, Category, Event, Forbidden, Player, Prize, Scoring, Tournament
from touchmove.core.model.results import UNPLAYED_NAMES, Outcome
from touchmove.core.standings.categories import rule_of

_LIST_NAMES = {
    "forbidden": "Kept apart",
    "adjustments": "Bonus or penalty",
    "categories": "Category",
    "prizes": "Prize",
}


class Wording:
    def __init__(self, *tournaments: Tournament) -> None:
        """Names are taken from the first of the tournaments that has the player."""
        self.names = Tournament(players={k: p for each in reversed(tournaments) for k, p in each.players.items()})

    def heading(self, subject: Subject) -> str:
        field = subject.field
        match subject.about, subject.which:
            case About.GAME, (board, _):
                return f"Round {subject.round}, board {board}"
            case ((About.PAIRING | About.OPENED), _):
                return f"Round {subject.round}"
            case About.BYE, _:
                return f"{self.names.name(subject.player)} in round {subject.round}"
            case About.PLAYER, _:
                return self.names.name(subject.player)
            case About.NUMBERS, _:
                return "Pairing numbers"
            case About.SETTING, _ if field in SETTINGS:
                return SETTINGS[field].label
        return "Tie-breaks" if field == "tiebreaks" else _LIST_NAMES.get(field, field.replace("_", " ").capitalize())

    def value(self, subject: Subject, value: Any) -> str:
        match subject.about:
            case About.GAME:
                return game_line(self.names, value) if value else "no result"
            case About.PAIRING | About.OPENED:
                return "paired" if value else "not paired"
            case About.BYE:
                return "zero-point bye" if value == Outcome.ZERO_BYE else UNPLAYED_NAMES.get(value, "no bye")
            case About.PLAYER:
                return _of_a_player(subject.field, value)
            case About.NUMBERS:
                return listed((self.names.name(key) for _, key in value), most=3) if value else "by rating"
            case About.SETTING if subject.field in SETTINGS:
                given = Event._field_defaults[subject.field] if value is None else value
                return SETTINGS[subject.field].shown(given) or "none"
            case About.SETTING:
                return " ".join(value) if isinstance(value, tuple) else str(value or "automatic")
        return self._of_an_entry(Scoring() if subject.field == "scoring" and value is None else value)

    def _of_an_entry(self, entry: object) -> str:
        match entry:
            case Scoring():
                return f"{scoring_text(entry)}, bye {spoken(entry.worth()[Outcome.PAIRING_BYE])}"
            case Forbidden():
                return forbidden_text(self.names, entry)
            case Adjustment():
                return f"{decimal(entry.points)} for {self.names.name(entry.player)} in round {entry.round}"
            case Category():
                return f"{entry.name}, {rule_of(entry)}"
            case Prize():
                worth = f"{decimal(entry.amount)} {entry.trophy}".strip()
                return f"{entry.category or 'overall'}, place {entry.place}, {worth}"
        return "set" if entry else "none"

    def fact(self, subject: Subject, value: Any) -> str:
        return f"{self.heading(subject)}: {self.value(subject, value)}"

    def summary(self, some: Mapping[Subject, Any], most: int = 4) -> str:
        """Rounds first, with their games counted. A player who comes or goes is named once."""
        told = [self.fact(each, value) for each, value in some.items() if each.about == About.OPENED]
        games: dict[int, list[Subject]] = {}
        for subject in some:
            if subject.about == About.GAME:
                games.setdefault(subject.round, []).append(subject)
        for round, own in games.items():
            told.append(f"Round {round}: {counted(len(own), 'result')}" if own[1:] else self.fact(own[0], some[own[0]]))
        for subject, value in some.items():
            if subject.about == About.PAIRING:
                if Subject(About.OPENED, round=subject.round) not in some:
                    told.append(f"Round {subject.round}: the pairing")
            elif subject.about in (About.PLAYER, About.BYE):
                if subject.field == "name" or Subject(About.PLAYER, "name", subject.player) not in some:
                    told.append(self.fact(subject, value))
            elif subject.about not in (About.OPENED, About.GAME) and not _is_bookkeeping(subject):
                told.append(self.fact(subject, value))
        return listed(told or dict.fromkeys(map(self.heading, some)), most=most)


def _is_bookkeeping(subject: Subject) -> bool:
    """It comes with some other change, and is not worth a word beside it."""
    return subject.about in (About.NUMBERS, About.MEMORY) or subject.field in (
        "automatic_rounds",
        "accelerations",
        "log",
    )


def _of_a_player(field: str, value: Any) -> str:
    if field == "name":
        return f"entered as {value}" if value else "not entered"
    if field == "withdrawn_from":
        return f"withdrawn from round {value}" if value else "not withdrawn"
    if field in PLAYER_DETAILS:
        detail = PLAYER_DETAILS[field]
        return f"{detail.label} {detail.shown(Player._field_defaults[field] if value is None else value) or 'none'}"
    words = field.replace("_", " ")
    return words if value is True else f"{words} {value}" if value else f"not {words}"
