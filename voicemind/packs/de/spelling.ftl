### German. Written by a model, and no native speaker has checked it.

## Characters, by their names in Unicode

character-space = Leerzeichen
character-exclamation-mark = Ausrufezeichen
character-quotation-mark = Anführungszeichen
character-number-sign = Raute
character-dollar-sign = Dollar
character-percent-sign = Prozent
character-ampersand = Und-Zeichen
character-apostrophe = Apostroph
character-left-parenthesis = Klammer auf
character-right-parenthesis = Klammer zu
character-asterisk = Stern
character-plus-sign = Plus
character-comma = Komma
character-hyphen-minus = Bindestrich
character-full-stop = Punkt
character-solidus = Schrägstrich
character-colon = Doppelpunkt
character-semicolon = Semikolon
character-less-than-sign = kleiner als
character-equals-sign = gleich
character-greater-than-sign = größer als
character-question-mark = Fragezeichen
character-commercial-at = Klammeraffe
character-left-square-bracket = eckige Klammer auf
character-reverse-solidus = Backslash
character-right-square-bracket = eckige Klammer zu
character-circumflex-accent = Zirkumflex
character-low-line = Unterstrich
character-grave-accent = Gravis
character-left-curly-bracket = geschweifte Klammer auf
character-vertical-line = senkrechter Strich
character-right-curly-bracket = geschweifte Klammer zu
character-tilde = Tilde

## Other alphabets, by the first word of their letters' names in Unicode

script-arabic = arabische Buchstaben
script-cjk = chinesische Schriftzeichen
script-cyrillic = kyrillische Buchstaben
script-devanagari = Devanagari-Zeichen
script-greek = griechische Buchstaben
script-hangul = koreanische Schriftzeichen
script-hebrew = hebräische Buchstaben
script-hiragana = japanische Schriftzeichen
script-katakana = japanische Schriftzeichen
script-thai = thailändische Buchstaben
script-other = andere Zeichen
