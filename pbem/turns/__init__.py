"""The turn processor: submissions in, steps and reports out, with the clocks between."""
