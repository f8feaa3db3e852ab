"""The two papers' own methods, as published. `docs/papers.md` lists where they had to differ."""
