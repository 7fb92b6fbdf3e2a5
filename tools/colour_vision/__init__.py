"""The game as colour-blind players see it. scripts/check-colours runs this."""
