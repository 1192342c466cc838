"""The play screen, which every game shares."""
