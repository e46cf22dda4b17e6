"""The site and the command line."""
