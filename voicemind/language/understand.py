"""Words to intent, for typed lines and transcripts alike."""

import re
from collections.abc import Iterator
from itertools import product

from voicemind.core.challenge import FEWEST_AMONG_WORDS, USUAL_LENGTH
from voicemind.core.rules import Rules
from voicemind.dialogue.command_table import COMMANDS, is_taken
from voicemind.dialogue.commands import Cost, Topic
from voicemind.dialogue.intents import (
    ENTER,
    NO,
    YES,
    Certainty,
    Declined,
    Do,
    Guess,
    Intent,
    Letters,
    Probably,
    Unusable,
)
from voicemind.dialogue.situation import Situation, Stage
from voicemind.language.pack import Pack
from voicemind.language.reader import classifier
from voicemind.language.reader.answers import read_answer
from voicemind.language.reader.codes import parts_of, read_code
from voicemind.language.reader.lexicon import Lexicon
from voicemind.language.reader.line import LINE_LIMIT, Line, plain
from voicemind.language.reader.numbers import read_digit, read_digits
from voicemind.language.reader.requests import Mood, Reading, Requests, openings
from voicemind.language.reader.spelling import mended, with_apostrophes_written_out
from voicemind.language.reader.taught import id_of
from voicemind.language.reader.templates import reach, stops
from voicemind.language.reader.values import commands_in, commands_with_text
from voicemind.language.reader.wording import phrase_of
from voicemind.settings import Mode

MODE_KEYS = {str(key): Do(f"{mode}_mode") for key, mode in enumerate(Mode, 1)}

_MOST_WORDS = 40  # A longer line can only be a name, a path or a friend's challenge.
_FEWEST_IN_A_SENTENCE = 3  # Words.
_PATH = re.compile(r"[/\\]")
# The keys from 1 to 0 on French and Belgian keyboards, without Shift.
_UNSHIFTED_ROW = frozenset("&é\"'(-§è_!çà")
_ONLY_IN_THAT_ROW = frozenset("&é§èçà")


def understand(
    text: str,
    situation: Situation,
    pack: Pack,
    spoken: bool = False,
    least: Certainty = Certainty.DOUBTFUL,
) -> list[Intent]:
    """The readings that are at `least` this certain, the best first. With none, why not.

    A transcript has no slips of spelling and no names, and may not be for the game at all.
    """
    if len(text) > LINE_LIMIT:
        return [Unusable.TOO_LONG]
    if (keyed := _from_keys(text.strip(" \t\r\ufeff"), situation)) is not None:
        return [keyed]  # These need nothing of the pack, so the start need not wait for it.
    lexicon = pack.lexicon
    line = lexicon.line(text)
    if situation.stage is Stage.SPELLING and line.words:
        return [_while_spelling(line, situation, pack, spoken)]
    readings = _readings(line, situation, lexicon, spoken, least) if line.words else []
    found = [_wrapped(each, situation, lexicon) for each in readings if each.certainty >= least]
    return found or [Unusable.UNKNOWN]


def prepare(pack: Pack) -> None:
    """Load all that reading may need, by reading a line that only the last resort can take."""
    understand("qzx qzx", Situation(Rules()), pack)


def _from_keys(keys: str, situation: Situation) -> Intent | None:
    if keys in ("", "?"):
        return Do("help") if keys else ENTER
    if situation.stage is Stage.WELCOME and not situation.asking and keys in MODE_KEYS:
        return MODE_KEYS[keys]
    is_a_word = len(keys) == 1 and keys.isalpha() and situation.asking  # An accent may make a yes.
    if is_a_word or not situation.takes_code:
        return None
    keys = "".join(keys.split())
    symbols = {key for key in keys if not key.isdecimal()}
    is_whole = len(keys) == situation.rules.length and symbols == set(keys)
    if (symbols & _ONLY_IN_THAT_ROW or is_whole) and symbols <= _UNSHIFTED_ROW:
        return Unusable.UNSHIFTED
    return Guess(plain(keys)) if keys.isdecimal() else None


def _readings(
    line: Line, situation: Situation, lexicon: Lexicon, spoken: bool, least: Certainty
) -> list[Reading]:
    best = _every_word(line, situation, lexicon, spoken)
    if least is Certainty.SURE or situation.stage is Stage.ASLEEP or len(line.words) > _MOST_WORDS:
        return [best] if best else []
    if not _is_firm(best) and (longer := with_apostrophes_written_out(line, lexicon)) != line:
        found = _every_word(longer, situation, lexicon, spoken, free_text=False)
        best = found if _is_firm(found) else best
    if best and _is_firm(best):
        return [best]
    if not spoken and (respelled := mended(line, lexicon)).words not in (line.words, ()):
        line = respelled
        found = _every_word(line, situation, lexicon, spoken=False, free_text=False)
        if found and not _is_last_resort(found.intent):
            return [Reading(found.intent, min(found.certainty, Certainty.LIKELY))]
    if best and not _is_last_resort(best.intent):
        return [best if spoken else _after_a_remark(line, situation, lexicon, best)]
    if not spoken:
        return _loosely_typed(line, situation, lexicon, best)
    return _or_last_resort(classifier.propose(line, situation, lexicon, spoken), best)


def _after_a_remark(line: Line, situation: Situation, lexicon: Lexicon, found: Reading) -> Reading:
    """A whole sentence that ends the line stands, if the classifier reads the line the same way.

    Never for a setting, since the remark may say what "turn it down" is about.
    """
    if found.certainty is not Certainty.PROBABLE or not isinstance(found.intent, Do):
        return found
    declared, last_words = COMMANDS[found.intent.name], line.words[max(line.pauses, default=0) :]
    if declared.setting or declared.cost is Cost.FREE or len(last_words) < _FEWEST_IN_A_SENTENCE:
        return found
    last = Requests(line, situation, lexicon, spoken=False).last_clause()
    if not last or last.intent != found.intent:
        return found
    proposed = classifier.propose(line, situation, lexicon, spoken=False)
    return last if proposed and proposed[0].intent == last.intent else found


def _loosely_typed(
    line: Line, situation: Situation, lexicon: Lexicon, last_resort: Reading | None
) -> list[Reading]:
    proposed = classifier.propose(line, situation, lexicon, spoken=False)
    requests = Requests(line, situation, lexicon, spoken=False)
    for command, _ in proposed[:2]:  # The words fit one command at most, so a runner-up may do.
        if isinstance(command, Do) and requests.fits_in_any_order(command):
            return [Reading(command, Certainty.LIKELY)]
    if proposed and isinstance(command := proposed[0].intent, Do):
        own = classifier.own_words(command.name, line, situation.rules, lexicon)
        if requests.fits_with_more(command, own):
            return [Reading(command, Certainty(proposed[0].certainty + 1))]
    is_probable = proposed and proposed[0].certainty is Certainty.PROBABLE
    last = None if is_probable else requests.last_clause()
    # What came before it may hold a "not" or an "if", so it is only worth a question.
    last_clause = [Reading(last.intent, Certainty.DOUBTFUL)] if last else []
    if Mood.REFUSALS in (moods := openings(line, lexicon)).values():
        offers = last_clause or [Reading(each.intent, Certainty.DOUBTFUL) for each in proposed]
        # A bare "not" before a free command's words is mostly "I do not follow" or "I cannot find".
        is_lost = max(moods) == 1 and is_probable
        return offers if is_lost else _refused(line, max(moods), situation, lexicon) or offers
    found = _or_last_resort(last_clause or proposed, last_resort)
    return found or _code_among_words(line, situation, lexicon)


def _code_among_words(line: Line, situation: Situation, lexicon: Lexicon) -> list[Reading]:
    """A whole code in the last clause is worth a question, whatever the other words are."""
    terms = classifier.terms_of(line.words[max(line.pauses, default=0) :], situation.rules, lexicon)
    match [term.value for term in terms if term.value or term.turns]:
        case [code] if len(code) == situation.rules.length and situation.takes_code:
            return [] if line.asks else [Reading(Guess(code), Certainty.DOUBTFUL)]
    return []


def _or_last_resort(proposed: list[Reading], last_resort: Reading | None) -> list[Reading]:
    """A phrase of another stage may mean something else at this one."""
    beats_it = proposed and proposed[0].certainty is Certainty.PROBABLE
    return proposed if beats_it or not last_resort else [last_resort]


def _refused(line: Line, start: int, situation: Situation, lexicon: Lexicon) -> list[Reading]:
    """A line that opens with "no" refuses only if a request follows. It may be a complaint."""
    rest = Line(line.text, line.words[start:], line.ends[start:], frozenset())
    is_one_clause = max(line.pauses, default=0) < start
    proposed = classifier.propose(rest, situation, lexicon, spoken=False)
    is_request = not rest.words or any(each.certainty > Certainty.DOUBTFUL for each in proposed)
    return [Reading(Declined())] if is_one_clause and is_request else []


def _every_word(
    line: Line, situation: Situation, lexicon: Lexicon, spoken: bool, free_text: bool = True
) -> Reading | None:
    """The first reading that applies now or, failing that, the first that says why none does."""
    last_resort = None
    for reading in _candidates(line, situation, lexicon, spoken, free_text and not spoken):
        intent = reading.intent
        if not (isinstance(intent, Unusable) or is_taken(intent, situation)):
            reading = Reading(Unusable.NOT_NOW)
        if not _is_last_resort(reading.intent):
            return reading
        last_resort = last_resort or reading
    return last_resort


def _candidates(
    line: Line, situation: Situation, lexicon: Lexicon, spoken: bool, free_text: bool
) -> Iterator[Reading]:
    """Each way to account for every word, from the most literal to the least."""
    words, rules = line.words, situation.rules
    with_text = _with_text(line, situation, lexicon) if free_text else iter(())
    if _PATH.search(line.text):
        yield from with_text
    if _holds_challenge(line, situation, lexicon):
        yield from _own_challenge(line, situation, lexicon, spoken)
        yield Reading(Do("play_challenge", number=line.text))
    if len(words) > _MOST_WORDS:
        yield from with_text
        return
    requests = Requests(line, situation, lexicon, spoken)
    yield from requests.as_in_the_manual()
    yield from () if spoken else _in_another_language(line, situation, lexicon)
    yield from with_text
    if taught := _word_to_learn(line, lexicon):
        yield Reading(taught)
    if situation.asking and (answer := read_answer(line, situation.question, lexicon)):
        is_unsure = answer == YES and line.asks and not spoken
        yield Reading(answer, Certainty.DOUBTFUL if is_unsure else Certainty.SURE)
    if correction := late_correction(line, situation, lexicon):
        yield Reading(correction)
    given = read_code(words, rules, rules.length - situation.drafted, lexicon)
    if not isinstance(given, Unusable):
        intent = Guess(given.digits) if given.digits else Unusable.BROKEN_OFF
        # Where "no" is also "not", only its comma makes "no, 1234" a guess.
        may_deny = not (spoken or 1 in line.pauses) and lexicon.phrases("refusals").fit(words[:1])
        certainty = Certainty.SURE if given.certain and not may_deny else Certainty.DOUBTFUL
        if given.certain or len(given.digits) == rules.length:
            yield Reading(intent, certainty) if situation.takes_code else Reading(Unusable.NOT_NOW)
    elif given is not Unusable.UNKNOWN and situation.takes_code:
        yield Reading(given)
    if situation.takes_code and not spoken and _is_mistyped(line, situation, lexicon):
        yield Reading(Unusable.STRAY)
    request = requests.read()
    only_refuses = request is None or request.intent in (NO, Declined(), Unusable.NOT_NOW)
    if only_refuses and (meant := _code_instead(line, situation, lexicon, spoken)):
        yield meant
    if request:
        yield request


def _in_another_language(line: Line, situation: Situation, lexicon: Lexicon) -> Iterator[Reading]:
    """A player who is lost in this language asks for their own in its own words."""
    around = lexicon.phrases("around_a_language")
    for start, end in product(reach(line.words, 0, around), stops(line.words, around)):
        found = commands_in(line.words[start:end], lexicon.manual, situation.rules, lexicon)
        yield from (Reading(each) for each in found if each.name == "language" and each.slots)


def late_correction(line: Line, situation: Situation, lexicon: Lexicon) -> Do | None:
    """While a whole code is read back, "no wait, five" changes its last digit."""
    if not (situation.asking and situation.stage is Stage.PLAYING) or situation.drafted:
        return None
    match list(parts_of(line.words, lexicon.phrases("corrections"))):
        case [(), (word,)] if digit := read_digit(word, situation.rules, lexicon):
            return Do("change", position=situation.rules.length, digit=digit)
    return None


def _code_instead(
    line: Line, situation: Situation, lexicon: Lexicon, spoken: bool
) -> Reading | None:
    """Another code than the one that was read back: "no, it was 3 0 5 2"."""
    if not situation.takes_code or line.asks:
        return None
    words, rules, phrases = line.words, situation.rules, lexicon.phrases
    for start in reach(words, 0, *map(phrases, ("short_openers", "no", "corrections"))):
        is_parted = start in line.pauses or (start and spoken)  # "No, 3 0 5 2" needs no more words.
        for end in (*phrases("what_was_meant").ends(words, start), *[start] * bool(is_parted)):
            given = read_code(words[end:], rules, rules.length, lexicon)
            if isinstance(given, Unusable) or len(given.digits) != rules.length:
                continue
            # Where "no" is also "not", only its comma tells "no, it was" from "it was not".
            may_deny = start not in line.pauses and phrases("refusals").fit(
                words[start - 1 : start]
            )
            is_sure = situation.asking and given.certain and not (start and may_deny)
            return Reading(Guess(given.digits), Certainty.SURE if is_sure else Certainty.DOUBTFUL)
    return None


def _with_text(line: Line, situation: Situation, lexicon: Lexicon) -> Iterator[Reading]:
    """Several common words are more likely the rest of a sentence than a player's name."""
    for command in commands_with_text(line, situation.rules, lexicon):
        name = lexicon.line(str(command.get("text") or "")).words
        is_path = _PATH.search(line.text)
        if not (is_path or set(lexicon.words["inner_refusals"]).isdisjoint(name)):
            continue  # "Speichere nicht" saves nothing under the name "nicht".
        is_sentence = len(name) > 1 and sum(word in lexicon.known for word in name) * 2 > len(name)
        in_doubt = COMMANDS[command.name].topic is Topic.PLAYERS and is_sentence
        yield Reading(command, Certainty.DOUBTFUL if in_doubt else Certainty.SURE)


def _word_to_learn(line: Line, lexicon: Lexicon) -> Do | None:
    starts = lexicon.phrases("before_a_word_to_learn").ends(line.words, 0)
    word = next(filter(None, (id_of(line.words[start:], lexicon) for start in starts)), None)
    return Do("learn_word", word=word) if word else None


def _holds_challenge(line: Line, situation: Situation, lexicon: Lexicon) -> bool:
    """A sentence that the game gave a friend or, where no code is wanted, the number alone."""
    digits = "".join(filter(str.isdecimal, line.words))
    if not set(lexicon.words["challenge"]).isdisjoint(line.words):
        moods = openings(line, lexicon).values() if len(digits) >= FEWEST_AMONG_WORDS else None
        return moods is not None and max(moods) < Mood.QUESTIONS
    alone = digits == "".join(line.words) and len(digits) >= USUAL_LENGTH
    return alone and not situation.takes_code and situation.rules.flaw(digits) is not None


def _own_challenge(
    line: Line, situation: Situation, lexicon: Lexicon, spoken: bool
) -> Iterator[Reading]:
    """The digits of "set a challenge 7712" are a secret, and not a friend's number."""
    if len(line.words) <= _MOST_WORDS:
        found = Requests(line, situation, lexicon, spoken).clause(0, len(line.words))
        if found and isinstance(found.intent, Do) and found.intent.name == "set_challenge":
            yield found


def _is_mistyped(line: Line, situation: Situation, lexicon: Lexicon) -> bool:
    """Whether this is a code with a slip in it, rather than a sentence with a number in it."""
    rules = situation.rules
    others = [w for w in line.words if read_digits((w,), rules, 1, lexicon) is Unusable.UNKNOWN]
    has_numeral = any(word.isdecimal() for word in line.words)
    return has_numeral and (all(len(word) == 1 for word in others) or len(line.text.split()) == 1)


def _while_spelling(line: Line, situation: Situation, pack: Pack, spoken: bool) -> Intent:
    """Anything can be a name. A lone "y" or "q" is a letter here, unless a question is open."""
    lexicon, rules = pack.lexicon, situation.rules
    commands = [*commands_in(line.words, lexicon.manual, rules, lexicon)]
    commands += () if spoken else commands_with_text(line, rules, lexicon)
    taken = next((each for each in commands if is_taken(each, situation)), None)
    answer = read_answer(line, situation.question, lexicon) if situation.asking else None
    if (found := taken or answer) and (len(line.text.strip()) > 1 or situation.asking):
        return found
    letters = [lexicon.letters.get(word, "") for word in line.words]
    spelled = "".join(letters) if all(letters) else ""
    otherwise = understand(line.text, Situation(rules), pack, spoken, Certainty.SURE)[0]
    is_command = len(line.text.strip()) > 1 and otherwise not in (Unusable.UNKNOWN, Unusable.STRAY)
    return Letters(spelled, line.text.strip(), otherwise if is_command else None)


def _is_firm(reading: Reading | None) -> bool:
    if reading is None or _is_last_resort(reading.intent):
        return False
    return reading.certainty >= Certainty.LIKELY


def _is_last_resort(intent: Intent) -> bool:
    """ "Set the volume louder" fits "set", though it names no setting."""
    is_no_setting = isinstance(intent, Do) and bool(intent.get("unknown"))
    return is_no_setting or intent in (Unusable.NOT_NOW, Unusable.STRAY)


def _wrapped(reading: Reading, situation: Situation, lexicon: Lexicon) -> Intent:
    intent, certainty = reading
    if certainty is Certainty.SURE or isinstance(intent, Unusable):
        return intent
    if situation.hidden and (isinstance(intent, Guess) or getattr(intent, "slots", None)):
        return Unusable.UNKNOWN  # To ask "did you mean" would say the secret aloud.
    return Probably(intent, phrase_of(intent, situation.rules, lexicon), certainty)
