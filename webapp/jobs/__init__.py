"""The job table, which is the truth about what work is left."""
