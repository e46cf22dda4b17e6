"""Runs the jobs in the job table."""
