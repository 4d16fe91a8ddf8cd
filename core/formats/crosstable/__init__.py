"""A finished crosstable as people type, paste or export it."""
