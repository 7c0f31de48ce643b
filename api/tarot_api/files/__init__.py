"""Bytes to text, rows and cells, and the mistakes in them."""
