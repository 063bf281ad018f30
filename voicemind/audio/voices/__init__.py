"""Sentences as sound. `fallback.Voices` tries the cloud if chosen, then the system's voice, then
the recordings. `pacing` holds an engine to the player's rate. A screen reader speaks for itself.
"""
