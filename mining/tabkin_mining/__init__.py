"""Pure mining: visits and text in, tasks out. No files, network, clock or SQL."""
