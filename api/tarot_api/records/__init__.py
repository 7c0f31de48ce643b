"""A hand as people write it: text to a record (`reading`), and back (`writing`)."""
