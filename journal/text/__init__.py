"""A page's text, apart from any database."""
