"""One scripted game for each way of playing, which between its turns uses the whole table."""

import pytest

from tests.support.phrases import WORDED
from tests.support.sitting import Sitting
from voicemind.dialogue.features.play.games import LeaveGame
from voicemind.dialogue.intents import Unusable

SCRIPT = """
help, more, help with notes, how to play, list keys, learn sounds, can you hear me, rules
five five six six, that's not what i said, give up, wait, no
one three two five, repeat, stop, earlier, later, spell it, attempts left
what do i do now, what does well placed mean, what does misplaced mean, why that score
how long is the code, which digits are there, can digits repeat, is there a five, what do i know
what was the code, compare rows one and two, where can three go, what could position one be
which ones, three is first or second, six is not third or fourth, one of two or three
there are two fives, thank you very much, last two rows
history, row one, first row, last row, best row, worst row, previous row, next row, next position
previous position, position two, where did i try five, untried
reuse row two, swap one and two, change position one to seven, read it back, delete, clear
rule out five, three is in, position one is one, position two is not three, my notes, undo
check my notes, forget my notes, could it be one one one one, how many are left, hint
why, last hint, suggest a guess, challenge a friend
same again but swap two and three, send, one digit at a time, whole codes
give me more time to speak, less time to speak
learn my voice, cancel, learn a word, forget my voice, no
clock on, time left, pause, resume, more time, clock times two, clock off
save game, save as, NAME, list saves, export game, NAME, remove save two, yes
one two three four, review, no, import game, NAME, give up, yes, open save one
new game, yes, list games, play easy, four digits, six symbols, twelve attempts, allow repeats
no repeats, custom rules, two players, one two three four, yes, match score, one player
play against player seven, daily code, share my result, easy puzzle, play easy, make it harder
make it easier, play a challenge, one three seven two five two, play standard
journey, tell me the idea, skip the story, tell the story, skip this chapter, lock one
my progress, my trophies, train my weak spot, race the fox, computer's scores, dodging code
survival, yesterday's code, code for december twenty five, guide me, was that a good guess
i don't know, stop guiding, gentle mode, gentle mode off, play standard
set a challenge, one two three four, YES, number again, my reply number, reply, cancel, rivals
new rival, RIVAL, choose rival one, that was rival two, rename rival, cancel, remove rival two, yes
far away
telephone match, no, hang up, join, cancel, host a race, yes, how is my friend doing, rematch
tell my friend good luck, host a duel, live play off
list strategies, strategy knuth, break my code, one two three five, go on, play pegs
you guess, one and one, i made a mistake
row one was one and two, my code was six six six six, no, correct
list players, new player, NAME, change my name, NAME, player one, remove player two, yes
leader board, my scores
practice, skip, set up again, cancel, online secrets, no, local secrets
slower, faster, rate three hundred, louder, quieter, sounds louder, sounds quieter
beginner, terse, tones only, normal, list voices, recorded voice, screen reader voice
google voice, no, system voice, list speakers, key echo off, key echo on, my settings
go to sleep, wake up, push to talk, listen now, keep it, always listen, always confirm
confirm when unsure, take turns, let me interrupt, better hearing, basic hearing
best hearing, yes, remove best hearing, yes, remove better hearing, no
online hearing, no, list microphones, keyboard mode, reader mode, microphone on, microphone off
voice mode, sounds on, sounds off, braille on, braille off, larger text, smaller text
light theme, dark theme, yellow on black, change a setting, list languages
keep it, menu, choose, down, up, back, this game, choice one, close the menu
scan seconds three, keep it, scanning on, keep it, scanning off, keep it, quit
"""
SILENT = {"stop", "listen now"}


def play_every_command(game, way):
    script = SCRIPT.replace("NAME", "j o, send" if way == "say" else "Jo")
    script = script.replace("RIVAL", "j o, send" if way == "say" else "Jo, yes")
    script = script.replace(" YES,", " yes," * (way == "say"))
    script = script.replace("player, Jo", "player, Jo, yes").replace("name, Jo", "name, Jo, yes")
    for line in script.strip().replace("\n", ", ").split(", "):
        answer = getattr(game, way)(line)
        assert answer or line in SILENT, line
        assert not isinstance(game.told[-1].event, Unusable), (line, answer)
        if isinstance(game.state.asked, LeaveGame) and line != "new game":
            getattr(game, way)("yes")
    assert {command.name for command in WORDED} - game.commands == set()


@pytest.mark.parametrize("way", ["say", "type"])
def test_the_whole_table(way):
    play_every_command(Sitting("1234"), way)
