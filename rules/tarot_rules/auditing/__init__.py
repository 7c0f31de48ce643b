"""What a record proves."""
