"""Engines draft simpler sentences."""
