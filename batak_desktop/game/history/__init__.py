"""What a profile's results add up to."""
