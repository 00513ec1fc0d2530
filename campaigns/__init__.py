"""Campaigns, their seats and invitations, and the log, which knows no kind of entry."""
