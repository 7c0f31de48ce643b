"""The record of a hand, its steps, and the one replay."""
