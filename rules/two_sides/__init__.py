"""Two-Sides: characters cast as hexagrams, who act by tossing three coins."""
