"""What Authors and Happy Families add to the table."""
