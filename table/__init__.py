"""What the group looks at: the table page, the cards of the log, and the live stream."""
