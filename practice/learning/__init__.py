"""What a child knows and what to ask next. Plain Python: the time and the luck are passed in."""
