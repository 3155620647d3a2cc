"""How cards and tokens look, and what moves over the table."""
