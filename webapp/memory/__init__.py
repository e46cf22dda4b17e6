"""Tells each process which verified pairs have changed, so that the engines' memory need not be read again."""
