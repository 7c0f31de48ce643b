"""Tournaments: movements, notes and match points, and standings. It takes scores, and knows no cards."""
