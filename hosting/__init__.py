"""What the server's owner sees and does, and what the server does by itself."""
