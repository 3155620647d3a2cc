"""How views and events look when they are printed."""


def as_call(thing: object, names: str) -> str:
    """Writes a thing with these of its attributes, as in "Flip(kind='miss', seat=0)"."""
    values = [f"{name}={getattr(thing, name)!r}" for name in names.split()]
    return f"{type(thing).__name__}({', '.join(values)})"
