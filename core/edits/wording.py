"""Facts in the arbiter's words."""

from collections.abc import Mapping
from typing import Any

from touchmove.core.edits.apart import forbidden_text
from touchmove.core.edits.change import game_line
from touchmove.core.edits.details import PLAYER_DETAILS, SETTINGS
from touchmove.core.edits.event import scoring_text
from touchmove.core.edits.facts import About, Subject
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr, trn
from touchmove.core.model.boards import MatchBoard
from touchmove.core.model.event import Event
from touchmove.core.model.points import amount_text, spoken
from touchmove.core.model.records import Adjustment, Category, Departed, Forbidden, Player, Prize, Scoring, Tournament
from touchmove.core.model.results import UNPLAYED_NAMES, Outcome
from touchmove.core.standings import adjustments
from touchmove.core.standings.categories import rule_of

_HEADINGS = {  # of the fields that are not among the `SETTINGS`
    "forbidden": mark("Kept apart"),
    "adjustments": mark("Bonus or penalty"),
    "categories": mark("Category"),
    "prizes": mark("Prize"),
    "club_prizes": mark("School prize"),
    "tiebreaks": mark("Tie-breaks"),
    "scoring": mark("Scoring"),
    "game_scoring": mark("Game points"),
    "accelerations": mark("Accelerations"),
    "log": mark("Log"),
    "departed": mark("No longer entered"),
    "section": mark("Section"),
    "left_fide_mode": mark("Left FIDE mode in round"),
    "automatic_rounds": mark("Automatic rounds"),
    "system_code": mark("System code"),
    "time_control_code": mark("Time control code"),
    "lot": mark("Lot"),
    "playoff_place": mark("Playoff place"),
    "paired_order": mark("Paired order"),
    "paired_knowing": mark("Paired knowing"),
    "paired_for_rounds": mark("Paired for rounds"),
}
_WHEN_SET_AND_UNSET = {  # of a player's fields that are not among the `PLAYER_DETAILS`
    "withdrawn_from": (mark("withdrawn from round {value}"), mark("not withdrawn")),
    "checked_in": (mark("checked in"), mark("not checked in")),
    "expelled": (mark("expelled"), mark("not expelled")),
    "playoff_place": (mark("playoff place {value}"), mark("not playoff place")),
    "joined_in": (mark("in the table from round {value}"), mark("in the table from the start")),
    "lot": (mark("lot {value}"), mark("not lot")),
    "team": (mark("in {value}"), mark("in no team")),
    "place": (mark("place {value} in the roster"), mark("last in the roster")),
    "number": (mark("starting rank {value}"), mark("no starting rank")),
}


class Wording:
    def __init__(self, *tournaments: Tournament) -> None:
        """Names are taken from the first of the tournaments that has the player."""
        self.names = Tournament(players={k: p for each in reversed(tournaments) for k, p in each.everybody.items()})
        self.has_teams = any(each.has_teams for each in tournaments)

    def heading(self, subject: Subject) -> str:
        field = subject.field
        match subject.about, subject.which:
            case About.GAME, (board, _) if self.has_teams and not isinstance(board, MatchBoard):
                return tr("Round {round}, match {match}", round=subject.round, match=board)
            case About.LINE_UP, _:
                return tr("Round {round}, line-up of {team}", round=subject.round, team=self.names.name(subject.player))
            case About.GAME, (board, _):
                return tr("Round {round}, board {board}", round=subject.round, board=board)
            case ((About.PAIRING | About.OPENED), _):
                return tr("Round {round}", round=subject.round)
            case About.BYE, _:
                return tr("{player} in round {round}", player=self.names.name(subject.player), round=subject.round)
            case About.PLAYER, _:
                return self.names.name(subject.player)
            case About.NUMBERS, _:
                return tr("Pairing numbers")
            case About.SETTING, _ if field in SETTINGS:
                return tr(SETTINGS[field].label)
        return tr(_HEADINGS[field]) if field in _HEADINGS else field

    def value(self, subject: Subject, value: Any) -> str:
        match subject.about:
            case About.GAME:
                return game_line(self.names, value) if value else tr("no result")
            case About.PAIRING | About.OPENED:
                return tr("paired") if value else tr("not paired")
            case About.LINE_UP:
                return listed(map(self.names.name, value)) if value else tr("none")
            case About.PLAYER if subject.field == "team" and value:
                return tr("in {team}", team=self.names.name(value))
            case About.BYE:
                return _of_a_bye(value)
            case About.PLAYER:
                return _of_a_player(subject.field, value)
            case About.NUMBERS:
                return listed((self.names.name(key) for _, key in value), most=3) if value else tr("by rating")
            case About.SETTING if subject.field in SETTINGS:
                given = Event._field_defaults[subject.field] if value is None else value
                return SETTINGS[subject.field].shown(given) or tr("none")
            case About.SETTING:
                return " ".join(value) if isinstance(value, tuple) else str(value or tr("automatic"))
        return self._of_an_entry(Scoring() if subject.field.endswith("scoring") and value is None else value)

    def _of_an_entry(self, entry: object) -> str:
        match entry:
            case Scoring():
                bye = spoken(entry.worth()[Outcome.PAIRING_BYE])
                return tr("{points}, bye {bye}", points=scoring_text(entry), bye=bye)
            case Forbidden():
                return forbidden_text(self.names, entry)
            case Adjustment():
                return adjustments.in_words(self.names, entry)
            case Departed():
                return entry.name
            case Category():
                return f"{entry.name}, {rule_of(entry)}"
            case Prize():
                worth = f"{amount_text(entry.amount)} {entry.trophy}".strip()
                category = entry.category or tr("overall")
                return tr("{category}, place {place}, {prize}", category=category, place=entry.place, prize=worth)
        return tr("set") if entry else tr("none")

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
            if len(own) > 1:
                told.append(
                    trn("Round {round}: {count} result", "Round {round}: {count} results", len(own), round=round)
                )
            else:
                told.append(self.fact(own[0], some[own[0]]))
        for subject, value in some.items():
            if subject.about == About.PAIRING:
                if Subject(About.OPENED, round=subject.round) not in some:
                    told.append(tr("Round {round}: the pairing", round=subject.round))
            elif subject.about == About.LINE_UP:
                if Subject(About.PAIRING, round=subject.round) not in some:
                    told.append(self.fact(subject, value))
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
        "departed",
        "log",
    )


def _of_a_bye(bye: Outcome | None) -> str:
    if bye is None:
        return tr("no bye")
    return tr("zero-point bye") if bye == Outcome.ZERO_BYE else tr(UNPLAYED_NAMES[bye])


def _of_a_player(field: str, value: Any) -> str:
    if field == "name":
        return tr("entered as {name}", name=value) if value else tr("not entered")
    if field in PLAYER_DETAILS:
        detail = PLAYER_DETAILS[field]
        shown = detail.shown(Player._field_defaults[field] if value is None else value) or tr("none")
        return tr("{detail} {value}", detail=tr(detail.label), value=shown)
    if field in _WHEN_SET_AND_UNSET:
        when_set, when_unset = _WHEN_SET_AND_UNSET[field]
        return tr(when_set, value=value) if value else tr(when_unset)
    return f"{field} {value}"
