"""The 3d6 game: the roll, and the skills section of a sheet."""
