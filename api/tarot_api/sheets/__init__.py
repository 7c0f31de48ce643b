"""Score sheets: totalled and checked, read from a file, and written back."""
