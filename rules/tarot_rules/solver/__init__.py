"""The exact search of an ending."""
