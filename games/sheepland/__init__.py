"""The Sheepland board game in plain Python: no Django, no clock, and luck always passed in."""
