"""A hand in play: its position, an action, and what each seat may see."""
