"""What happens in the game: rolls and talk."""
