"""The referees' code (F2 37-41): remedies and claims."""
