"""Letters as they came in: the file, its blocks and its sentences."""
