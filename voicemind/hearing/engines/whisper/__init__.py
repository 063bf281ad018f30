"""Whisper on ONNX Runtime, held to what can be said in the game."""
