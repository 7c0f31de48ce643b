"""The rule book (F2 4-13), a file for each chapter."""
