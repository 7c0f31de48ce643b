"""What every feature uses: operations, decoding, problems, faults and language."""
