"""Model folders, and the weights that ship with the package."""
