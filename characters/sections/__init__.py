"""A package for each section of a sheet besides skills, with its own models, reading, actions, views and API."""
