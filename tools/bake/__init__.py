"""Bakes the files in assets/ from their sources in assets/source/."""
