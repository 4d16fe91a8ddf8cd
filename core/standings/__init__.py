"""Ranks, categories, prizes and rating changes."""
