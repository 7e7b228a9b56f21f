"""How a hand and a match end: the verdict, the points going onto the pad, and the story."""
