"""The one event loop, and the wiring that carries out what the dialogue asks for."""
