"""A player for an empty seat. He has that seat's view and nothing else, and plays by rules of thumb."""
