"""The yazboz: keeping the score of a table with real cards, and sending it round."""
