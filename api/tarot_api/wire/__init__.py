"""JSON in and out: decoding, problems, and the shapes that answers share."""
