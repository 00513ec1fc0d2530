"""Settings, root URLs, the ASGI entry, the `thrice` command and the demo."""
