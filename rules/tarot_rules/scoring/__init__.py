"""Hands as a scorer sums them up: summaries, sheets and slips."""
