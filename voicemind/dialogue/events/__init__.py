"""What happened, as data. `voicemind.language.narration` puts each event into words."""
