"""Names from earlier releases that the site no longer uses, built on what replaced them.

Players never download this package. Only the modules at the old import paths may import it.
"""
