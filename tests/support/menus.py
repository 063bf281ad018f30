"""Players who use the menu. Each knows only what it has heard."""

from voicemind.dialogue.commands import Key
from voicemind.frontends.keys import EditKey, Keystroke
from voicemind.frontends.view import MenuView
from voicemind.packs import load


def press(game, *keys):
    """What was said after the last of these keys."""
    return [game.feed(Keystroke(key)) for key in keys][-1]


def choose(game, *labels):
    """With Down and Enter. What was said after the last choice."""
    if not game.state.menu.level:
        press(game, Key.TAB)
    for label in labels:
        heard = [current(game)]
        while not heard[-1].startswith(label):
            heard.append(press(game, Key.DOWN))
            assert heard.count(heard[-1]) == 1, f"no {label!r} among {heard}"
        answer = press(game, EditKey.ENTER)
    return answer


def choices(game):
    return [choice.text for choice in MenuView.of(game.state, load(game.settings.language)).choices]


def current(game):
    return choices(game)[game.state.menu.level.index]


def switch_on(game, *labels, key="x"):
    """Wait until each is the last thing said, then press the one key."""
    for label in labels:
        for _ in range(200):
            game.wait(1)
            if game.utterances[-1].text.rstrip(".").endswith(label):
                break
        else:
            raise AssertionError(
                f"never heard {label!r}: {[u.text for u in game.utterances[-30:]]}"
            )
        answer = press(game, key)
    return answer
