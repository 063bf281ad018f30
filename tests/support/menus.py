"""Players who use the menu. Each knows only what it has heard."""

from voicemind.dialogue.commands import Key
from voicemind.frontends.keys import Edit, Keystroke


def press(game, *keys):
    """What was said after the last of these keys."""
    return [game.feed(Keystroke(key)) for key in keys][-1]


def choose(game, *labels):
    """With Down and Enter. What was said after the last choice."""
    if not game.state.menu.level:
        press(game, Key.TAB)
    for label in labels:
        heard = [game.state.menu.level.choice.label.text]
        while not heard[-1].startswith(label):
            heard.append(press(game, Key.DOWN))
            assert heard.count(heard[-1]) == 1, f"no {label!r} among {heard}"
        answer = press(game, Edit.ENTER)
    return answer


def choices(game):
    return [choice.label.text for choice in game.state.menu.level.choices]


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
