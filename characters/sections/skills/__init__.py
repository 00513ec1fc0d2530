"""Traits, skills, languages and moves. Their models and actions are in `characters.models` and `characters.actions`."""
