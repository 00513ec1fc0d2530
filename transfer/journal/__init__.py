"""The journal as a folder of Markdown files and pictures, which Obsidian opens."""
