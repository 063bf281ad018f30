"""The sound device, the one mixer, the cues and the voices."""
