"""Speakers and microphones."""
