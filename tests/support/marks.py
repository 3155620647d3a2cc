"""Marks for the cases of a parametrized test."""

import pytest


def long(*values, id=None):
    """A case that runs only with --long."""
    return pytest.param(*values, marks=pytest.mark.long, id=id)
