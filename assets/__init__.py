"""Art, sounds and board data, wherever the package is installed."""

from importlib.resources import files


def read(name: str) -> bytes:
    """The bytes of an asset, named by its path here, such as `svg/holmes.svg`."""
    return files(__name__).joinpath(name).read_bytes()
