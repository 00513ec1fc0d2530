"""The GM's content: traits, skills, languages, moves, subjects and archives. Each campaign has a library of its own."""
