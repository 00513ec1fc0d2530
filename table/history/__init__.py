"""Looking back: finding entries, a line for each, what the rolls add up to, and a session's recap."""
