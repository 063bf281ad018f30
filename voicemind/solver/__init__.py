"""The codes still possible, the strategies that choose among them, and what they prove."""
