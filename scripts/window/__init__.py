"""Drives the real editor under Xvfb, for the window's tests and the manual's pictures."""
