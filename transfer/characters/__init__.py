"""A character as a file: its `form`, its `exports` from a campaign, and its `imports` into one."""
