"""Keeping a tournament safe on disk, among several arbiters and in git."""
