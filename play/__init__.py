"""What happens in the game: rolls and what they give, requests, knowledge, languages, scenes, handouts and talk."""
