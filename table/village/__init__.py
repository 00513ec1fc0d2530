"""The pages of After Dark: the table as a village, its buttons, and the story."""
