"""The systems of dice, each behind `base.RollSystem`."""
