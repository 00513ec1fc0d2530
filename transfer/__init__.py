"""Files in and out: imports and their previews, and exports."""
