"""Saves, players and scores. Storage does the work, and its answers come back as inputs."""

from dataclasses import replace

from voicemind.core.rules import preset_name
from voicemind.dialogue.effects import Apply, Lookup, StoreGame
from voicemind.dialogue.events.library import NowPlaying, SaveRemoval
from voicemind.dialogue.features import games, naming, preferences
from voicemind.dialogue.inputs import Opened, PlayerChosen
from voicemind.dialogue.intents import (
    ChoosePlayer,
    OpenSave,
    ReadLeaderboard,
    RemoveSave,
    SimpleIntent,
)
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.records import Saved
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.session import Session

routes = Routes()


@routes.on(SimpleIntent.SAVE)
def save(session: Session) -> None:
    if naming.can_save(session):
        session.do(StoreGame(session.game, None))


@routes.on(SimpleIntent.SAVES, Manner.ASIDE)
def list_saves(session: Session) -> None:
    session.do(Lookup.SAVES)


@routes.on(OpenSave)
@routes.on(ChoosePlayer)
def switch(session: Session, intent: OpenSave | ChoosePlayer) -> None:
    games.keep_clock(session)
    if isinstance(intent, ChoosePlayer) and games.match_of(session.game):
        # In a match, "player two" may well be said to the person beside you.
        session.ask(Notice.ASK_LEAVE_GAME, lambda: session.do(intent))
    else:
        session.do(intent)


def opened(session: Session, found: Opened) -> None:
    games.leave_then(session, lambda: take_up(session, found.saved))


def take_up(session: Session, saved: Saved) -> None:
    # An earlier copy of the game in hand is about to replace its later moves.
    if saved.key == session.game.key and saved != session.game and not session.game.over:
        session.do(StoreGame(session.game, None))
    games.switch_to(session, saved)
    games.introduce(session)


@routes.on(RemoveSave, Manner.CAREFUL)
def remove_save(session: Session, intent: RemoveSave) -> None:
    session.ask(SaveRemoval(intent.number), lambda: session.do(intent))


@routes.on(SimpleIntent.PLAYERS, Manner.ASIDE)
def list_players(session: Session) -> None:
    session.do(Lookup.PLAYERS)


def player_chosen(session: Session, chosen: PlayerChosen) -> None:
    """A switch by voice leaves the ways of listening alone, since nobody may have hands."""
    unchanged = preferences.CAN_LOCK_OUT if session.spoken else ()
    kept = {name: getattr(session.settings, name) for name in unchanged}
    session.settings = replace(chosen.settings, **kept)
    session.ears.asleep = False
    session.do(Apply(session.settings))
    rules = games.own_rules(session)
    session.practice = session.question = session.trial = None
    games.clear_desk(session)
    games.update(session, chosen.unfinished or games.deal(rules, session.settings, session.chance))
    session.tell(NowPlaying(chosen.player))
    games.introduce(session)


@routes.on(ReadLeaderboard, Manner.ASIDE)
def leaderboard(session: Session, intent: ReadLeaderboard) -> None:
    session.do(ReadLeaderboard(intent.preset or preset_name(games.own_rules(session))))


@routes.on(SimpleIntent.MY_SCORES, Manner.ASIDE)
def my_scores(session: Session) -> None:
    session.do(Lookup.OWN_FIGURES)
