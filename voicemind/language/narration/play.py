"""A game from start to end, and the draft that becomes a guess."""

from collections import Counter
from dataclasses import replace

from voicemind.core.rules import CUSTOM, PRESETS, preset_name
from voicemind.core.scoring import score
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.features.play import endings, games, resuming, variants
from voicemind.dialogue.features.starting import practice
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.board import braille_row
from voicemind.language.narration.claims import alone
from voicemind.language.narration.games import name_in
from voicemind.language.narration.style import Style, words_for
from voicemind.language.utterance import Digits, Sound, Utterance, capitalised, joined
from voicemind.settings import Verbosity


@words_for(variants.Notice.GAMES)
def games_listed(event: variants.Notice, style: Style) -> Utterance:
    return style.message_of(event, presets=[style.words(f"game-{name}") for name in PRESETS])


@words_for(games.LeaveForNewGame)
def leave_for_new_game(event: games.LeaveForNewGame, style: Style) -> Utterance:
    preset = preset_name(event.rules)
    wanted = "same" if event.rules == style.rules else CUSTOM if preset == CUSTOM else "preset"
    return style.under(event.rules).words("games-leave-for-new-game", wanted=wanted, preset=preset)


@words_for(resuming.GameResumed)
def game_resumed(event: resuming.GameResumed, style: Style) -> Utterance:
    lines, played = [style.message_of(event)], len(event.rows)
    if played:
        left = style.situation.attempts - played
        lines.append(style.words("resuming-last-row", event.rows[-1], number=played, left=left))
    return joined(lines)


@words_for(guessing.Scored)
def scored(event: guessing.Scored, style: Style) -> Utterance:
    (guess, feedback), settings = event.row, style.settings
    won = feedback.well_placed == style.rules.length
    left = 0 if won else style.situation.attempts - event.number
    read_back = [] if event.was_read_back else [style.tell(drafts.ReadBack(guess))]
    if (event.explain or settings.verbosity is Verbosity.BEGINNER) and not won:
        result = style.words("guessing-explained", feedback)
        rest = [style.words("variants-attempts-left", attempts=left)] if left else []
    else:
        result = style.words("sentence", words=feedback)
        worth_telling = left and (not style.brief or left <= 2)
        rest = [style.words("guessing-left", left=left)] if worth_telling else []
    # The notes go beneath the words that matter least, or in terse speech beneath the only ones.
    tones = joined([Sound(feedback, under=style.brief or bool(rest))])
    score_told = (tones, result) if style.brief else (result, tones)
    whole = replace(capitalised(joined([*read_back, *score_told, *rest])), brisk=style.brief)
    if settings.braille:
        whole = replace(whole, printed=braille_row(event.number, event.row, style, left))
    if settings.verbosity is Verbosity.TONES and settings.cue_volume and not event.explain:
        return replace(joined([*read_back, Sound(feedback), *rest]), printed=whole.text)
    return whole


@words_for(practice.Explained)
def explained(event: practice.Explained, style: Style) -> Utterance:
    secret, guess = event.secret, event.guess
    placed = [digit for digit, right in zip(guess, secret, strict=True) if digit == right]
    misplaced = [d for d in dict.fromkeys(guess) if d in secret and d not in placed]
    spare = [digit for digit in Counter(guess) - Counter(secret) if digit in secret]
    why = [
        *(style.words("practice-well-placed", digit=digit) for digit in placed),
        *(style.words("practice-misplaced", digit=digit) for digit in misplaced),
        *(style.words("practice-counts-once", digit=digit) for digit in spare),
    ] or [style.words("practice-none-found")]
    feedback = score(secret, guess)
    result = style.words("sentence", words=style.words("score-in-full", feedback))
    return joined([style.tell(drafts.ReadBack(guess)), Sound(feedback), result, *why])


@words_for(variants.AttemptsLeft)
def attempts_left(event: variants.AttemptsLeft, style: Style) -> Utterance:
    lines = [style.message_of(event)]
    if event.attempts and not style.brief and style.situation.stage is Stage.PLAYING:
        number = style.rules.attempts - event.attempts + 1
        lines.append(style.words("variants-this-guess", number=number))
    return joined(lines)


@words_for(review.Refused)
def refused(event: review.Refused, style: Style) -> Utterance:
    code, rules, situation = event.code, style.rules, style.situation
    sayable = not situation.hidden and len(code) <= 2 * rules.length
    cause = style.message_of(
        event,
        count=len(code),
        given=style.code(code) if sayable else None,
        stray=next((Digits(digit) for digit in code if digit not in rules.digits), None),
        twice=next((style.symbol(digit) for digit in code if code.count(digit) > 1), None),
    )
    if situation.drafted and not situation.hidden:
        return joined([cause, style.words("review-draft-kept", count=situation.drafted)])
    return cause


@words_for(drafts.ReadBack)
def read_back(event: drafts.ReadBack, style: Style) -> Utterance:
    return replace(style.words("sentence", words=style.code(event.code)), brisk=style.brief)


@words_for(guessing.SendAnyway)
def send_anyway(event: guessing.SendAnyway, style: Style) -> Utterance:
    if isinstance(event.against, int):
        return style.words("guessing-send-again", event)
    return style.message_of(event, against=alone(event.against, style))


@words_for(drafts.DraftTold)
def draft_told(event: drafts.DraftTold, style: Style) -> Utterance:
    """A secret is handed to the pack only to be read back, so that no message can let it slip."""
    count, hidden = len(event.code.replace(HOLE, "")), style.situation.hidden
    private = hidden and event.news is drafts.DraftNews.READ_BACK
    code = event.code if private or not hidden else None
    told = style.message_of(event, code=code, count=count, wanted=style.rules.length - count)
    return replace(told, private=private)


@words_for(games.TimeLeft)
def time_left(event: games.TimeLeft, style: Style) -> Utterance:
    return style.message_of(event, minutes=event.seconds // 60, seconds=event.seconds % 60)


@words_for(endings.Won)
def won(event: endings.Won, style: Style) -> Utterance:
    if match := event.match:  # The one who has just found the code is the next to set one.
        return style.words("endings-won-turn", event, name=name_in(match, match.setter, style))
    if event.puzzle:
        return style.words("endings-won-puzzle", event)
    points = [style.words("endings-points", event)] if event.points else []
    return joined([style.message_of(event), *points])


@words_for(endings.AllCopiesCounted)
def all_copies_counted(event: endings.AllCopiesCounted, style: Style) -> Utterance:
    return style.message_of(event, too_many=event.guesses > style.rules.attempts)


@words_for(endings.TurnRecounted)
def turn_recounted(event: endings.TurnRecounted, style: Style) -> Utterance:
    setter = name_in(event.match, 3 - event.match.setter, style)
    return style.message_of(event, name=setter, points=event.match.costs[-1])
