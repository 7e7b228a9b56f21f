"""The people of the household: who is playing, and adding, changing and removing them."""
