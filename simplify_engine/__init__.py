"""Plain-language drafts and the checks on them, as a library."""
