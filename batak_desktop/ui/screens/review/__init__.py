"""The review of a match, hand by hand."""
