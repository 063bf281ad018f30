"""The loose reading of a line that no closed grammar fits. It is imported on first use.

`sentence` mends spelling, finds the numbers, and turns words into terms by way of `synonyms`.
`classifier` ranks labels, which are the table's phrases such as "row {row}", with the weights in
`model`. `filling` puts the numbers in a label's slots, and `reading` decides how sure it is. The
filled phrase is then read exactly, so a loose reading can only mean what the table can say.
"""
