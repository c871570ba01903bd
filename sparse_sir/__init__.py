"""Sparse sufficient dimension reduction by sliced inverse regression."""

__version__ = "0.3.0"

import lazy_loader

# The public names are listed in __init__.pyi. Each is imported when first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
