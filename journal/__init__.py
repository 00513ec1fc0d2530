"""The campaign's world: pages and their secrets, pictures, sessions' plans and recaps, and the next game."""
