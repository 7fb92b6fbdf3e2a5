"""Hunts for simple plans that beat the hard bot, by playing them through `simulate --drive`."""
