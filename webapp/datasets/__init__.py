"""Verified pairs, and the datasets made of them."""
