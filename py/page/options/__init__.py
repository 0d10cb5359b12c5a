"""Search options: the value, its fields in a link, and the one form that edits it."""
