### For text that a voice cannot read as words.

## Characters, by their names in Unicode

character-space = space
character-exclamation-mark = exclamation mark
character-quotation-mark = quote
character-number-sign = hash
character-dollar-sign = dollar
character-percent-sign = percent
character-ampersand = ampersand
character-apostrophe = apostrophe
character-left-parenthesis = open bracket
character-right-parenthesis = close bracket
character-asterisk = star
character-plus-sign = plus
character-comma = comma
character-hyphen-minus = dash
character-full-stop = dot
character-solidus = slash
character-colon = colon
character-semicolon = semicolon
character-less-than-sign = less than
character-equals-sign = equals
character-greater-than-sign = greater than
character-question-mark = question mark
character-commercial-at = at sign
character-left-square-bracket = open square bracket
character-reverse-solidus = backslash
character-right-square-bracket = close square bracket
character-circumflex-accent = caret
character-low-line = underscore
character-grave-accent = backtick
character-left-curly-bracket = open brace
character-vertical-line = bar
character-right-curly-bracket = close brace
character-tilde = tilde

## Other alphabets, by the first word of their letters' names in Unicode

script-arabic = arabic letters
script-cjk = chinese characters
script-cyrillic = cyrillic letters
script-devanagari = devanagari letters
script-greek = greek letters
script-hangul = korean letters
script-hebrew = hebrew letters
script-hiragana = japanese letters
script-katakana = japanese letters
script-thai = thai letters
script-other = other characters
