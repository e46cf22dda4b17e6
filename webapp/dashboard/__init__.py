"""Figures about a team's work."""
