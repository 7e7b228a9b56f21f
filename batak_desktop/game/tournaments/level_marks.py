"""What each level scores against all four. These are guesses, and not yet measured."""

MARKS = {
    "esli_ihale": (35.0, 43.0, 57.0, 65.0),
    "koz_maca": (35.0, 43.0, 57.0, 65.0),
    "ihale": (35.0, 43.0, 57.0, 65.0),
    "klasik": (35.0, 43.0, 57.0, 65.0),
    "gommeli": (35.0, 43.0, 57.0, 65.0),
    "defineli": (35.0, 43.0, 57.0, 65.0),
    "ihalesiz": (35.0, 43.0, 57.0, 65.0),
}
