"""What is laid over a table to teach."""
