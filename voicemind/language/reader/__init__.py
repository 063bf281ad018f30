"""Reads a sentence, with a pack's words. `language.understand` is its one entrance.

A `line` is split into words once. `templates` matches the pack's sentences with hassil, and
`values` fills their slots. `requests` finds the command in a line, and tells a request for it from
a question about it, a refusal or a correction. `codes` reads a guess, and `answers` a yes or a no.
When none of them accounts for every word, `classifier` proposes what may have been meant.
"""
