"""The Kahvehane page, and behind it the day's deals, the league, challenges and their results."""
