"""Scores Tabkin, its baselines and the two papers on labelled traces."""
