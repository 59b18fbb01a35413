"""A seeded random walk through the whole bot, with checks after every step.

`actions.py` lists what people do, and is where a new feature joins in. `walker.py` takes the
steps and runs the checks. `rig.py` is the bot under test, and `stand_ins.py` its two platforms.
"""
