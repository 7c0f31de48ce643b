"""Cards, the table, the rule set, faults, and the bounds of every input."""
