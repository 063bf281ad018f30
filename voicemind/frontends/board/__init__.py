"""The game as a page in a browser, for low vision and for the friend beside you.

`display` turns each view into a tree of plain data, and `server` sends it to every open page. The
scripts in `static` make the document match that tree, and post each control's intent back. The page
keeps nothing of the game: its pegs are the dialogue's one draft.
"""
