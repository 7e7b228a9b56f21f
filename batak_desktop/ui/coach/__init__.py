"""The coach on screen: the words of a hint, and the review of a match."""
