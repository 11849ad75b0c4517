"""Run from the checkout, as `python -m benchmarks.NAME`. docs/performance.md holds the figures."""
