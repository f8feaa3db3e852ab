"""A browser on a throwaway profile, with the extension loaded and sample tabs open."""
