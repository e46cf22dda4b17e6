"""Who viewed, changed, exported and deleted what."""
