"""All wording: the command table, text to intent, and event to utterance."""
