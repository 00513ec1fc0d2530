"""What every app above needs of the web: ids, typed text, forms, errors and the conventions of the API."""
