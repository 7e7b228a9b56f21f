"""The pages that explain the game: rules, fair deals, shortcuts and About."""
