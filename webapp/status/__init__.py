"""What an operator needs to know, as a page and as metrics."""
