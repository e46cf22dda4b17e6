"""Users, their roles and their teams."""
