"""The glossaries of the teams and of the whole site."""
