"""After Dark: a village, its hidden roles, and its days and nights."""
