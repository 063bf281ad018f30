"""What stands in for a board and a pencil: the draft, the rows and the notes."""
