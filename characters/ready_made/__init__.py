"""Characters that a player takes with a tap: those that the GM has on offer, and Thrice's own `stock`."""
