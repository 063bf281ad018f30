"""Changing settings, and choosing devices."""
