"""The papers' tables as declared grids, and one resumable runner."""
