"""Tries the packages for other systems as a player would. Run from the top of the tree, by scripts/check-*."""
