"""The page's parts for playing with someone far away."""

from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.features.friends.rivals import Standing
from voicemind.dialogue.ledger import Ledger, Rival
from voicemind.frontends.board.nodes import Control, Element, Node, button, buttons, element
from voicemind.frontends.board.page import Page, titled
from voicemind.frontends.view import View
from voicemind.peer.messages import Greeting


def sections(page: Page) -> list[Node]:
    reply = page.text_form("reply-number", "number", ["reply"])
    join = page.text_form("invitation", "number", ["join"])
    return [
        page.section("replies", reply, page.buttons("my_reply", "telephone_match")),
        page.section("live", page.buttons("host_race", "host_duel", "stay_offline"), join),
    ]


def actions(view: View, page: Page) -> list[Node]:
    """Beside the game, while there is a friend at the other end."""
    controls: list[Control] = []
    if view.situation.on_telephone:
        controls += map(page.control, ("number_again", "telephone_match", "hang_up"))
    if view.situation.live:
        controls += map(page.control, ("friend_status", "rematch", "hang_up"))
        controls += (page.control("greet", which=each) for each in Greeting)
    return [button(each) for each in controls if is_taken(each.intent, view.situation)]


def rivals(page: Page, ledger: Ledger) -> Element:
    def entry(rival: Rival) -> Element:
        standing = titled(page.tell(Standing(rival, ledger.tally(rival.number))))
        name = page.phrase("rival", rival).text
        commands = ("rival", "that_was_rival", "rename_rival", "remove_rival")
        controls = (page.control(each, name=name, which=rival.number) for each in commands)
        return element("li.item", element("p", standing), buttons(controls))

    entries = [element("ul.entries", *map(entry, ledger.rivals))] if ledger.rivals else []
    adding = page.text_form("rival-name", "text", ["new_rival"])
    return page.section("rivals", *entries, page.buttons("rivals"), adding)
