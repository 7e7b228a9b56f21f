"""The learned networks, what they are told, and whole hands played by them."""
