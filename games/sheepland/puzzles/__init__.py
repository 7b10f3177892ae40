"""Logic puzzles on the real engine: what they ask, a solver, the course and generators."""
