### Spanish: for text that a voice cannot read as words.
### Written by a model. No native speaker has checked it.

## Characters, by their names in Unicode

character-space = espacio
character-exclamation-mark = signo de exclamación
character-quotation-mark = comillas
character-number-sign = signo de número
character-dollar-sign = dólar
character-percent-sign = por ciento
character-ampersand = signo et
character-apostrophe = apóstrofo
character-left-parenthesis = abre paréntesis
character-right-parenthesis = cierra paréntesis
character-asterisk = asterisco
character-plus-sign = más
character-comma = coma
character-hyphen-minus = guion
character-full-stop = punto
character-solidus = barra
character-colon = dos puntos
character-semicolon = punto y coma
character-less-than-sign = menor que
character-equals-sign = igual
character-greater-than-sign = mayor que
character-question-mark = signo de interrogación
character-commercial-at = arroba
character-left-square-bracket = abre corchete
character-reverse-solidus = barra invertida
character-right-square-bracket = cierra corchete
character-circumflex-accent = circunflejo
character-low-line = guion bajo
character-grave-accent = acento grave
character-left-curly-bracket = abre llave
character-vertical-line = barra vertical
character-right-curly-bracket = cierra llave
character-tilde = virgulilla

## Other alphabets

script-arabic = letras árabes
script-cjk = caracteres chinos
script-cyrillic = letras cirílicas
script-devanagari = letras devanagari
script-greek = letras griegas
script-hangul = letras coreanas
script-hebrew = letras hebreas
script-hiragana = letras japonesas
script-katakana = letras japonesas
script-thai = letras tailandesas
script-other = otros caracteres
