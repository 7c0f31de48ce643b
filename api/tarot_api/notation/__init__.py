"""A hand as people write it: text to a `Record` (`reading`), and back (`writing`)."""
