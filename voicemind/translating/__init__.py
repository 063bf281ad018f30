"""What a translator needs: checking a pack, training its classifier and recording its notices."""
