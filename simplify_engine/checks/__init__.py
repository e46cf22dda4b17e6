"""Checks compare a draft with its source."""
