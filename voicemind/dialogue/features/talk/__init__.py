"""The talk itself: answers, doubts, help, and hearing things again."""
