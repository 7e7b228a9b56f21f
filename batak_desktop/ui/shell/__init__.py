"""The application around the screens: launch, window, navigation, menus and crash report."""
