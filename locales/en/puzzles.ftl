### Reading, solving and drawing the three puzzles.
