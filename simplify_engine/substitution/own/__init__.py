"""Our own system: a masked-word model's guesses joined with vectors and word lists, and a small learned ranker."""
