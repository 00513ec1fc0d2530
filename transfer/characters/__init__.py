"""A character as a file: its `form`, `leaving` a campaign, and `arriving` in one."""
