"""The kinds of log entry. Each has its card, what that fetches, its JSON and its line in the history."""
