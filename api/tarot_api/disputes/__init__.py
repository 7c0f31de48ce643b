"""What the table's evidence proves, the ruling on it, and the searches of an ending."""
