"""The event's own rules: its settings and its scoring."""

import re
from typing import cast

from touchmove.core.edits.change import Change
from touchmove.core.edits.details import SETTINGS
from touchmove.core.edits.gate import (
    ANNOUNCED_BEFOREHAND,
    FIXED_AT_ROUND_1,
    LEFT_FOR_GOOD,
    ROUNDS_ARE_FIXED,
    not_if_rated,
)
from touchmove.core.edits.possible import insist, why_not
from touchmove.core.edits.rosters import regrouped
from touchmove.core.edits.summary import bilingual
from touchmove.core.language.lists import listed
from touchmove.core.language.messages import mark, tr
from touchmove.core.model.errors import Refused
from touchmove.core.model.event import Event, TeamScore
from touchmove.core.model.points import POINT, Points, hundredths, spoken
from touchmove.core.model.records import Scoring, Tournament
from touchmove.core.model.results import Outcome
from touchmove.core.pairing.swiss import draw_colour
from touchmove.core.scoring.team_scores import round_scoring
from touchmove.core.systems.registry import SETTINGS_OF_TEAMS, USUAL_FORMAT, has_setting, system_for, system_of
from touchmove.core.systems.system import Action
from touchmove.core.systems.tiebreak_order import default_order, objection_to, order_of
from touchmove.core.tiebreaks.order import read_code

_ENDS_WITH_ITS_SYSTEM = ("baku", "games_a_round", "check_in_each_round", "auto_open")
_LOGGED_IN_PLAY = (
    "third_place",
    "start",
    "fide_rated",
    "check_in",
    "check_in_each_round",
    "rating_list",
    "norm_exemption",
)


def new_tournament(name: str, format: str = USUAL_FORMAT.code) -> Tournament:
    event = Event(name, format, first_colour=draw_colour())
    return Tournament(event._replace(tiebreaks=default_order(event)))


def why_fixed(tournament: Tournament, name: str) -> str:
    """Why a setting cannot be changed now; empty if it can."""
    if name == "round_count" and (reason := why_not(tournament, Action.SET_THE_ROUNDS)):
        return reason
    if name == "round_count" and tournament.rounds and tournament.event.fide_rated:
        return "" if system_of(tournament).may_stop_any_time else not_if_rated(tr(ROUNDS_ARE_FIXED))
    if name == "fide_rated" and tournament.event.left_fide_mode:
        return tr(LEFT_FOR_GOOD)
    if name == "first_board":
        return why_not(tournament, Action.MOVE_THE_BOARDS)
    return tr(FIXED_AT_ROUND_1.get(name, "")) if tournament.rounds else ""


def insist_on_setting(tournament: Tournament, name: str, label: str) -> None:
    if name in SETTINGS_OF_TEAMS and not tournament.has_teams:
        raise Refused(tr("'{setting}' is a setting of a team event; set its boards first", setting=tr(label)))
    if not has_setting(tournament, name):
        raise Refused(tr(system_of(tournament).not_its_setting, setting=tr(label)))


def change_setting(tournament: Tournament, name: str, value: object) -> Change:
    insist(why_fixed(tournament, name))
    detail, old = SETTINGS[name], tournament.event
    if name == "round_count" and tournament.rounds:
        return _other_length(tournament, cast(int | None, value))
    if name == "boards":
        tournament = regrouped(tournament, cast(int | None, value))
    else:
        insist_on_setting(tournament, name, detail.label)
    event = tournament.event._replace(**{name: value})  # type: ignore[arg-type]
    if name in ("check_in", "check_in_each_round") and event.check_in_each_round:
        event = event._replace(check_in=bool(value), check_in_each_round=bool(value))
    if event.time_control != old.time_control:
        event = event._replace(time_control_code="")
    if system_for(event) != system_for(old):
        tournament, event = _in_new_format(tournament.with_event(old), event)
    changed = tournament.with_event(event)
    summary = bilingual(lambda: _setting_changed(changed, name, value))
    if system_of(tournament).has_begun and name in ANNOUNCED_BEFOREHAND:
        return Change(changed, summary, tr("Play has begun, and this can change ranks.\n{change}?", change=summary))
    if tournament.rounds and old.fide_rated and not event.fide_rated:
        return _leaving_fide_mode(changed)
    return Change(changed, summary, logged=bool(tournament.rounds) and name in _LOGGED_IN_PLAY)


def set_format(tournament: Tournament, code: str) -> Change:
    """With one game a round."""
    return change_setting(tournament.with_event(tournament.event._replace(games_a_round=1)), "format", code)


def set_two_game_swiss(tournament: Tournament) -> Change:
    return change_setting(set_format(tournament, USUAL_FORMAT.code).tournament, "games_a_round", 2)


def _other_length(tournament: Tournament, rounds: int | None) -> Change:
    """Ending early, or adding rounds."""
    if rounds is None:
        raise Refused(tr("play has begun, so give the number of rounds"))
    system = system_of(tournament)
    if rounds == system.last_round:
        return Change(tournament, bilingual(lambda: tr("Nothing was changed")))
    changed = tournament.with_event(tournament.event._replace(round_count=rounds))
    if system_of(system_of(changed).with_consequences()).round_count < rounds:
        raise Refused(system_of(changed).round_count_warning())
    summary = bilingual(
        lambda: tr("The event ends after round {round} (was {old})", round=rounds, old=system.length_text())
    )
    question = [] if system.may_stop_any_time else [tr("Play has begun, and {rule}.", rule=tr(ROUNDS_ARE_FIXED))]
    if rounds > system.round_count and (warning := system_of(changed).round_count_warning()):
        question.append(tr("Note: {warning}.", warning=warning))
    question.append(tr("End the event after round {round}? It will be logged.", round=rounds))
    return Change(changed, summary, "\n".join(question))


def _leaving_fide_mode(tournament: Tournament) -> Change:
    round = tournament.current
    return Change(
        tournament.with_event(tournament.event._replace(left_fide_mode=round)),
        bilingual(lambda: tr("FIDE mode left in round {round}", round=round)),
        tr("Play has begun. Stop enforcing FIDE's rules for this event, permanently?"),
        logged=True,
        last_warning=tr(
            "It cannot be undone or turned on again. Every screen and the FIDE report will say so, "
            "and FIDE may decline to rate the event.\nLeave FIDE mode for good?"
        ),
        why_no_undo=tr(LEFT_FOR_GOOD),
    )


def _setting_changed(changed: Tournament, name: str, value: object) -> str:
    label, shown = tr(SETTINGS[name].label), SETTINGS[name].shown(value)
    if name != "round_count":
        return f"{label}: {shown}" if shown else tr("{setting}: none", setting=label)
    shown = shown or tr("automatic")
    if warning := system_of(changed).round_count_warning():
        return tr("{setting}: {value}, but {warning}", setting=label, value=shown, warning=warning)
    return f"{label}: {shown}"


def _in_new_format(tournament: Tournament, event: Event) -> tuple[Tournament, Event]:
    """Keep the tie-breaks if the arbiter chose them and they still apply."""
    order = order_of(tournament.event)
    if order == default_order(tournament.event) or any(objection_to(event, read_code(code)) for code in order):
        event = event._replace(tiebreaks=default_order(event))
    system = system_for(event)
    booked = [player.name for player in tournament.players.values() if player.byes]
    if booked and Action.REQUEST_A_BYE in system.refuses:
        raise Refused(tr("requested byes exist only in a Swiss; cancel those of {names} first", names=listed(booked)))
    if Action.SET_THE_ROUNDS in system.refuses:
        event = event._replace(round_count=None)
    lost = {name: Event._field_defaults[name] for name in _ENDS_WITH_ITS_SYSTEM if name not in system.settings}
    event = event._replace(**lost)
    if "baku" in lost:
        tournament = tournament._replace(accelerations=())
    return tournament, event


def read_scoring(text: str, old: Scoring = Scoring()) -> Scoring:
    """`3-1-0`: a win, a draw and a loss."""
    parts = re.split(r"[-\s;]+", text.strip())
    if len(parts) != 3:
        raise Refused(
            tr("give the points for a win, a draw and a loss, such as 3-1-0, not '{text}'", text=text.strip()[:20])
        )
    win, draw, loss = map(hundredths, parts)
    return old._replace(win=win, draw=draw, loss=loss)


def scoring_text(scoring: Scoring) -> str:
    return "-".join(map(spoken, scoring[:3]))


def _insist_on_order(scoring: Scoring) -> None:
    if not 0 <= scoring.loss <= scoring.draw < scoring.win <= 100 * POINT:
        raise Refused(tr("a win must be worth more than a draw, and a draw at least as much as a loss"))


def set_scoring(tournament: Tournament, scoring: Scoring) -> Change:
    """Of games, or of team matches. A team's bye stays a drawn match, unless it has been set otherwise."""
    old = tournament.scoring
    if tournament.has_teams and scoring.bye == old.bye == old.draw:
        scoring = scoring._replace(bye=scoring.draw)
    bye = scoring.worth()[Outcome.PAIRING_BYE]
    _insist_on_order(scoring)
    if 2 * scoring.draw > scoring.win + scoring.loss and not tournament.has_teams:
        raise Refused(tr("two draws must not be worth more than a win and a loss"))
    if not 0 <= bye <= scoring.win:
        raise Refused(tr("the bye must be worth between nothing and a win"))
    is_usual_bye = bye == scoring.win and not tournament.has_teams
    changed = tournament._replace(scoring=scoring._replace(bye=None if is_usual_bye else bye))
    points = scoring_text(scoring)
    if system_of(tournament).allows(Action.SET_THE_BYE):
        worth = spoken(bye_points(changed))
        return Change(changed, bilingual(lambda: tr("Scoring {points}, bye {bye}", points=points, bye=worth)))
    return Change(changed, bilingual(lambda: tr("Scoring {points}", points=points)))


def set_game_scoring(tournament: Tournament, text: str) -> Change:
    insist_on_setting(tournament, "game_scoring", mark("Game points"))
    scoring = read_scoring(text, tournament.game_scoring)
    _insist_on_order(scoring)
    summary = bilingual(lambda: tr("Game points: {points}", points=scoring_text(scoring)))
    return Change(tournament._replace(game_scoring=scoring), summary)


def set_bye_game_points(tournament: Tournament, text: str) -> Change:
    """C.04.6 1.4."""
    insist_on_setting(tournament, "bye_game_points", mark("Bye, game points"))
    points, match = hundredths(text), round_scoring(tournament, TeamScore.GAME_POINTS)
    if not 0 <= points <= min(match.win, 100 * POINT):
        raise Refused(tr("the bye must be worth between nothing and a win"))
    scoring = tournament.game_scoring._replace(bye=None if points == match.draw else points)
    summary = bilingual(lambda: tr("The bye brings {points} game points", points=spoken(points)))
    return Change(tournament._replace(game_scoring=scoring), summary)


def bye_points(tournament: Tournament, by: TeamScore | None = None) -> Points:
    return round_scoring(tournament, by).worth()[Outcome.PAIRING_BYE]


def set_bye(tournament: Tournament, text: str) -> Change:
    insist(why_not(tournament, Action.SET_THE_BYE))
    for_each_game, rest = divmod(hundredths(text), tournament.event.games_a_round)
    if rest:
        raise Refused(tr("the bye's points must divide evenly between the two games of a round"))
    return set_scoring(tournament, tournament.scoring._replace(bye=for_each_game))


def set_games(tournament: Tournament, text: str) -> Change:
    """How many each pairing has, in a Swiss or a knockout."""
    name = "match_games" if has_setting(tournament, "match_games") else "games_a_round"
    return change_setting(tournament, name, SETTINGS["games_a_round"].typed(text))
