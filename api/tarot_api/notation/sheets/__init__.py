"""Score sheets as people keep them: from a table of text to a request, and back."""
