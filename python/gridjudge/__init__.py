"""Holds no library: it lets `python -m gridjudge` start the program."""
