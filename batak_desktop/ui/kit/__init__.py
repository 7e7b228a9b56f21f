"""What any screen is built from: controls, theme, art, sound and the shared services."""
