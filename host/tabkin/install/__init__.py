"""Connecting browsers to the host: registration, its diagnosis, and the throwaway trial."""
