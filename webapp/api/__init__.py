"""The REST API, for case systems."""

VERSION = "1.0.0"
