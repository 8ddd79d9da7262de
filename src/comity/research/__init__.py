"""The two papers' networks and tables. Lower layers find them by name, and never import them."""

from comity.errors import import_extra


def require_neural() -> None:
    """Refuse, with the command that installs it, unless the neural extra is there."""
    for module in ("torch", "transformers", "accelerate", "psutil"):
        import_extra(module, "neural")
