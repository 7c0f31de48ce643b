"""The checked surface for Python programs. Whatever comes in is validated as a request would be."""
