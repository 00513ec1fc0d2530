"""The GM's content: traits and skills. Each campaign has a library of its own."""
