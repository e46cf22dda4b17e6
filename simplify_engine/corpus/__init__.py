"""Collections of verified pairs."""
