"""Reading letters into blocks, and writing edited blocks back."""
