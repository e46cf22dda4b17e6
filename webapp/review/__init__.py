"""The editor's work on a letter: candidates, revisions and approvals."""
