"""A hand in play: an action, what it causes, what each seat may see, and the way back."""
