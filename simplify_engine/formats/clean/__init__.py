"""New documents, for letters whose own layout cannot be given back."""
