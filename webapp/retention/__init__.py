"""Deleting letters: one at a time, or when their period has passed."""
