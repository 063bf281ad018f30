"""From microphone to words: echo cancelling, finding utterances, and the recognisers."""
