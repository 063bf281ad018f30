"""Takes the game's own sound out of what the microphone hears. `remover` is the entrance."""
