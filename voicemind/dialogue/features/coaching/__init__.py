"""The coach: free checks, what is known, hints and their reasons."""
