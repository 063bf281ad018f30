### Brazilian Portuguese. Written by a model, and no native speaker has checked it.
### For text that a voice cannot read as words.

## Characters, by their names in Unicode

character-space = espaço
character-exclamation-mark = exclamação
character-quotation-mark = aspas
character-number-sign = cerquilha
character-dollar-sign = cifrão
character-percent-sign = por cento
character-ampersand = e comercial
character-apostrophe = apóstrofo
character-left-parenthesis = abre parêntese
character-right-parenthesis = fecha parêntese
character-asterisk = asterisco
character-plus-sign = mais
character-comma = vírgula
character-hyphen-minus = hífen
character-full-stop = ponto
character-solidus = barra
character-colon = dois pontos
character-semicolon = ponto e vírgula
character-less-than-sign = menor que
character-equals-sign = igual
character-greater-than-sign = maior que
character-question-mark = interrogação
character-commercial-at = arroba
character-left-square-bracket = abre colchete
character-reverse-solidus = barra invertida
character-right-square-bracket = fecha colchete
character-circumflex-accent = circunflexo
character-low-line = sublinhado
character-grave-accent = acento grave
character-left-curly-bracket = abre chave
character-vertical-line = barra vertical
character-right-curly-bracket = fecha chave
character-tilde = til

## Other alphabets, by the first word of their letters' names in Unicode

script-arabic = letras árabes
script-cjk = caracteres chineses
script-cyrillic = letras cirílicas
script-devanagari = letras devanágari
script-greek = letras gregas
script-hangul = letras coreanas
script-hebrew = letras hebraicas
script-hiragana = letras japonesas
script-katakana = letras japonesas
script-thai = letras tailandesas
script-other = outros caracteres
