"""Playing with someone far away."""

from dataclasses import replace

from voicemind.core.reply import MOST_HINTS, Outcome
from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.friends import dictation, live, rivals, rounds, scores
from voicemind.dialogue.features.voice import mishearing
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.ledger import Rival, Tally
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.language.narration.games import in_groups
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import Cue, FreeText, Sound, Utterance, joined
from voicemind.peer.link import PUBLIC_RELAY

_DICTATION_RATE = 120
_LONGEST_READ_BACK = 20


def what_is_awaited(style: Style) -> Utterance | None:
    """Where the usual prompt would ask for a challenge number, and that is not the whole truth."""
    situation = style.situation
    if situation.stage is not Stage.CHALLENGE:
        return None
    if situation.on_telephone and style.hears:
        return style.words("telephone-awaited", kind=situation.number_for)
    is_usual = situation.number_for is NumberFor.CHALLENGE
    return None if is_usual else style.tell(dictation.Wanted(situation.number_for))


@words_for(Prompt.YOUR_TURN)
def your_turn(event: Prompt, style: Style) -> Utterance:
    return what_is_awaited(style) or style.message_of(event)


@words_for(Unusable.NOT_NOW, mishearing.Tip)
def not_taken(event: Unusable | mishearing.Tip, style: Style) -> Utterance:
    if not (awaited := what_is_awaited(style)):
        return style.message_of(event)
    return joined([Sound(Cue.ERROR if event is Unusable.NOT_NOW else Cue.MISSED), awaited])


@words_for(dictation.Dictated)
def dictated(event: dictation.Dictated, style: Style) -> Utterance:
    words = style.message_of(event, number=in_groups(event.number))
    return replace(words, rate=min(style.settings.rate, _DICTATION_RATE))


@words_for(dictation.SoFar)
def so_far(event: dictation.SoFar, style: Style) -> Utterance:
    return style.message_of(event, number=in_groups(event.number))


@words_for(dictation.Refused)
def refused(event: dictation.Refused, style: Style) -> Utterance:
    sayable = 0 < len(event.number) <= _LONGEST_READ_BACK
    number = in_groups(event.number) if sayable else None
    return style.message_of(event, number=number)


def _effort(outcome: Outcome, style: Style, rival: Rival | None = None) -> Utterance:
    ending = "found" if outcome.guesses else "gave-up" if outcome.gave_up else "not-found"
    effort = style.words(
        f"effort-{'theirs' if rival else 'mine'}", outcome, ending=ending, rival=rival
    )
    if not outcome.hints:
        return effort
    hints = style.words("effort-hints", outcome, most=outcome.hints == MOST_HINTS)
    return joined([effort, hints], " " if outcome.guesses else ", ")


def standing(rival: Rival, tally: Tally, style: Style) -> Utterance:
    low, high = sorted((tally.wins, tally.losses))
    if low == high:
        lead = "level" if high or tally.draws else "unplayed"
    else:
        lead = "mine" if high == tally.wins else "theirs"
    return style.words("standing", lead=lead, rival=rival, high=high, low=low)


@words_for(scores.TheirOutcome, rounds.FriendEnded)
def their_outcome(event: scores.TheirOutcome | rounds.FriendEnded, style: Style) -> Utterance:
    return style.message_of(event, effort=_effort(event.theirs, style, event.rival))


@words_for(scores.Settled)
def settled(event: scores.Settled, style: Style) -> Utterance:
    mine, theirs = event.mine, event.theirs
    winner = "mine" if mine.beats(theirs) else "theirs" if theirs.beats(mine) else "neither"
    efforts = {"theirs": _effort(theirs, style, event.rival), "mine": _effort(mine, style)}
    result = style.message_of(event, winner=winner, **efforts)
    return joined([result, standing(event.rival, event.tally, style)])


@words_for(rivals.Standing, rivals.Moved)
def with_standing(event: rivals.Standing | rivals.Moved, style: Style) -> Utterance:
    opening = style.message_of(event, name=event.rival.name or None)
    return joined([opening, standing(event.rival, event.tally, style)])


@words_for(rivals.Awaited)
def awaited(event: rivals.Awaited, style: Style) -> Utterance:
    return style.message_of(event, challenge=in_groups(event.challenge))


@words_for(rivals.Listed)
def listed(event: rivals.Listed, style: Style) -> Utterance:
    return joined(map(style.tell, event.lines))


@words_for(live.MayConnect)
def may_connect(event: live.MayConnect, style: Style) -> Utterance:
    host = event.relay.partition("://")[2].partition("/")[0] or event.relay
    return style.message_of(event, public=event.relay == PUBLIC_RELAY, host=FreeText(host))
