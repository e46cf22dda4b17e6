"""The engines that an admin sets up: which letters they may see, what was sent, and whether they work."""
