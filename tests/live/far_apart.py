"""Two real games play a race and a duel through a real relay, one by voice and one in German.

It takes three minutes, so it runs only by name: `scripts/test tests/live/far_apart.py`.
"""

import os
import time
from contextlib import ExitStack, closing, suppress

import pytest

from tests.support.hearing import install_whisper, recorded, synthesised
from tests.support.hosts import RELAY_ADDRESS, hosts
from tests.support.live import COMMAND, live_game
from tests.support.soundcard import sound_card, wait_until
from voicemind.bench.relay import Relay

pytestmark = [pytest.mark.live, pytest.mark.long]

SPEEDS = (150, 135, 165, 120, 175)
CUT_SECONDS = 15


class Speaker:
    """As a person would, they agree when asked back, and say it again when not heard."""

    def __init__(self, game, card):
        self.game, self.log, self._card = game, game.log, card

    def say(self, words, event, **fields):
        """Until the log has one more such event."""

        def count():
            return sum(fields.items() <= each.items() for each in self.log.events(event))

        before, asked_back = count(), False
        for speed in SPEEDS * 2:
            self.game.wait_for_turn()
            said = self.log.said()
            text = "yes please" if asked_back else words
            self._card.say(
                recorded(text, speed) if text.isdigit() else synthesised(text, speed=speed)
            )
            with suppress(AssertionError):
                wait_until(lambda said=said: self.log.said() != said, "an answer", 6)
            self.game.wait_for_turn()
            if count() > before:
                return
            asked_back = self.log.said()[-1].startswith("Did you")
        raise AssertionError(f"{words!r} was never heard; the game said {self.log.said()}")


def play_both(home, relay, within=((), ()), link=None):
    install_whisper(home)
    (home / "settings.toml").write_text("rate = 550\nbest_hearing_offered = true\n")
    flags, theirs = ("--relay", relay.url), os.environ | {"VOICEMIND_HOME": str(home / "hans")}
    with ExitStack() as stack:
        card = stack.enter_context(sound_card())
        aloud = (*flags, "--mode", "voice", "-c", "1325")
        ann = stack.enter_context(live_game(*aloud, env=card.env, command=(*within[0], *COMMAND)))
        typed = (*flags, "--language", "de", "--player", "Hans")
        hans = stack.enter_context(live_game(*typed, env=theirs, command=(*within[1], *COMMAND)))
        ann.log.next("listening", timeout=90)
        card.wait_for_microphone()
        voice = Speaker(ann, card)

        voice.say("host a race", "command", name="host_race")
        voice.say("yes please", "say", text="Connecting.")
        hans.type(f"beitreten {ann.log.next('invite')['number']}\nja")
        hans.log.next("say", containing="Das Rennen beginnt")
        ann.log.next("say", containing="The race is on")
        if link:
            link.is_cut = True
        hans.type("0011\n2233")
        voice.say("1325", "won")
        if link:
            time.sleep(CUT_SECONDS)
            assert not any(text.startswith("Hans, guess") for text in ann.log.said())
            link.is_cut = False
        ann.log.next("say", containing="Hans, guess two", timeout=120)
        hans.type("1325")
        ann.log.next("say", containing="Hans took three guesses, you took one. You win the round.")
        hans.log.next("say", containing="Dein Gegenüber führt eins zu null", timeout=120)
        assert sum(text.startswith("Hans, guess") for text in ann.log.said()) == 2

        hans.type("auflegen\nzum Duell einladen")
        ann.log.next("say", containing="Hans has left")
        ann.type(f"join {hans.log.next('invite')['number']}")
        hans.log.next("say", containing="Gib einen Geheimcode")
        hans.type("5602")
        ann.log.next("say", containing="Give a secret for Hans")
        voice.say("1325", "say", text="Use that secret?")
        voice.say("yes please", "command", name="yes")
        hans.log.next("say", containing="Das Fernduell beginnt")
        ann.log.next("say", containing="The duel is on")
        hans.type("1325")
        voice.say("1234", "feedback")
        voice.say("5602", "won")
        ann.log.next("say", containing="Hans wins the round. You are level at one all.")
        hans.log.next("say", containing="Es steht eins zu eins")
        assert [each.leave()[::2] for each in (ann, hans)] == [(0, "")] * 2


def test_on_loopback(home, tmp_path):
    with closing(Relay(tmp_path)) as relay:
        play_both(home, relay)


@pytest.mark.skipif(os.geteuid() != 0, reason="network namespaces need root")
@pytest.mark.timeout(600)
def test_between_test_hosts_with_delay_loss_and_a_cut_link(home, tmp_path):
    with (
        hosts(2) as (at_relay, ((at_ann, link), (at_hans, other))),
        closing(Relay(tmp_path, address=RELAY_ADDRESS, within=at_relay)) as relay,
    ):
        play_both(home, relay, (at_ann, at_hans), link)
    assert link.lost and other.lost
