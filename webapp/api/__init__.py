"""The REST API, for case systems."""
