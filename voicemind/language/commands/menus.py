"""The commands that open the menu, move through it, and have it read in turn."""

from voicemind.dialogue.intents import ChangeSetting, Do, PickChoice, PickNamed
from voicemind.language.commands.command import Command, Key
from voicemind.language.wording import say
from voicemind.settings import Setting

# fmt: off
MENUS = (
    Command("menu", Do("menu"), ("[open] [the] menu", "main menu"),
            say("menu"), say("I offer you all that you can do now, one choice at a time."),
            key=Key.TAB),
    Command("menu_down", Do("menu_down"), ("down", "next [choice]"),
            say("down"), say("In the menu, I read the next choice.")),
    Command("menu_up", Do("menu_up"), ("up", "previous [choice]"),
            say("up"), say("In the menu, I read the choice before.")),
    Command("menu_choose", Do("menu_choose"), ("choose [it|that]", "select"),
            say("choose"), say("In the menu, this picks the choice that I just read.")),
    Command("menu_pick", lambda number: PickChoice(number), ("choice {number}",),
            say("choice three"), say("In the menu, this picks the third choice.")),
    Command("menu_named", lambda heading: PickNamed(heading), ("{heading}",),
            say("other games"), say("In the menu, this opens the heading of that name.")),
    Command("menu_back", Do("menu_back"), ("[go] back",),
            say("back"), say("In the menu, I go back to the choices before these.")),
    Command("menu_close", Do("menu_close"), ("close [the] menu",),
            say("close the menu"), say("We go back to the game.")),
    Command("scanning_on", ChangeSetting(Setting.SCANNING, True), ("scanning on",),
            say("scanning on"), say("I read the choices in turn, and any key picks one.")),
    Command("scanning_off", ChangeSetting(Setting.SCANNING, False), ("scanning off",),
            say("scanning off"), say("I wait for you to move through the choices.")),
    Command("scan_seconds", lambda small: ChangeSetting(Setting.SCAN_SECONDS, small),
            ("scan seconds {small}",),
            say("scan seconds three"), say("When scanning, I wait that long after each choice.")),
)
# fmt: on
