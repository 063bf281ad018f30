"""Takes the game's own sound out of what the microphone hears. `guard` is the entrance."""
