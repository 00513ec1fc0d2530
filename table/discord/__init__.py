"""Posting a campaign's public rolls and its nights to a Discord channel."""
