"""What build.py does: build, serve, test and measure the site."""
