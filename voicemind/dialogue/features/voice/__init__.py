"""Being heard: listening, mishearing, and teaching the game a voice."""
