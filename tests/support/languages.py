"""What the tests that every pack takes have in common."""

import re
import tomllib

from tests.support.shared import ROOT
from voicemind import packs
from voicemind.language.pack import FILES
from voicemind.settings import SOURCE_LANGUAGE

CODES = sorted(path.parent.name for path in packs.FOLDER.glob("*/pack.toml"))
TRANSLATIONS = [code for code in CODES if code != SOURCE_LANGUAGE]
SECRET = "4265"


def lines_of(code):
    return tomllib.loads((ROOT / "tests/packs" / code / "player.toml").read_text("utf-8"))


def english_in(texts, code):
    """Words of the English messages, but for those that the player's file says both share."""
    if code == SOURCE_LANGUAGE:
        return set()
    source = " ".join(map(packs.load().read, FILES))
    shown = re.sub(r"(?m)^#.*|^\s*[\w.-]+ *=|\$\w+|\[\w+\]", " ", source)
    shared = {"voicemind", "english", *lines_of(code).get("shared_with_english", "").split()}
    return (_words(" ".join(texts)) & _words(shown)) - shared


def _words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))
