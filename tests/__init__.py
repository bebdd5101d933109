import gc

gc.set_threshold(100_000)  # Importing makes many objects and no garbage. conftest.py lowers this again.
