"""Measuring a whole site under faults and load: real processes on a throwaway database, used over HTTP."""
