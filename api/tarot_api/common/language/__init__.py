"""Sentences, citations and spellings, in English and French."""
