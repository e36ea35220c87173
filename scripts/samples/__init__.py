"""Draws everything in assets/samples and assets/icon."""
