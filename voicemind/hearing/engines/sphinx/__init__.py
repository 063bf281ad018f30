"""PocketSphinx and its bundled model: small, and there from the start."""
