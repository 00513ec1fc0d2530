"""Characters, their sheets and the builder."""
