"""Several searches on several problems, and the textbook's experiment by depth."""
