"""Challenges in words."""

from batak_desktop.game.household import Household
from batak_desktop.game.tournaments.duels import Duel, DuelStage, Opponent
from batak_desktop.game.tournaments.results import Results
from batak_desktop.game.tournaments.tournament import Rival
from batak_desktop.ui.text import tournament_words
from batak_desktop.ui.text.language import tr
from batak_desktop.ui.text.profile_words import portrait_of


def opponent_name(opponent: Opponent) -> str:
    return opponent.name or (tr("Your rival") if isinstance(opponent, Rival) else tr("No name"))


def opponent_picture(opponent: Opponent | None, household: Household) -> str:
    if opponent is None or isinstance(opponent, Rival):
        return "icons/challenge"
    return portrait_of(household, opponent)


def lead_to_beat(results: Results) -> str:
    if (rival := results.best_rival) is None:
        return ""
    text = tr("{name} played these five deals to a lead of {lead}. Can you do better?")
    total = tournament_words.lead(sum(rival.leads), results.tournament.rules, True)
    return text.format(name=opponent_name(rival), lead=total)


def state(duel: Duel) -> str:
    results, rules = duel.results, duel.results.tournament.rules
    if duel.opponent is None:
        if not results.is_played:
            return tournament_words.progress(results)
        return tr("Sent; no answer yet") if duel.is_code_sent else tr("Not sent yet")
    to_play = tr("{name} challenges you") if duel.invitation else tr("You challenged {name}")
    text = {
        DuelStage.YOUR_TURN: to_play if duel.their_lead is None else tr("To beat: {name}, {other}"),
        DuelStage.THEIR_TURN: tr("Waiting for {name}"),
        DuelStage.CALLED_OFF: tr("Called off: {name}"),
        DuelStage.WON: tr("You beat {name}: a lead of {own} against {other}"),
        DuelStage.LEVEL: tr("Level with {name}: a lead of {own}"),
        DuelStage.LOST: tr("{name} beat you: a lead of {other} against {own}"),
    }[duel.stage]
    return text.format(
        name=opponent_name(duel.opponent),
        own=tournament_words.lead(sum(results.leads), rules, True),
        other=tournament_words.lead(duel.their_lead or 0, rules, True),
    )
