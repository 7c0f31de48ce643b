"""Tournaments: seating, results and standings."""
