"""The Règlement officiel, a file for each chapter."""
