"""The controls and frames that screens are made of."""
