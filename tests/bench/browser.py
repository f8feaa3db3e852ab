def in_chromium(m):
    return []
