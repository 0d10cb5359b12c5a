"""The frame around the views: which one is on show, the address, the header and the result."""
