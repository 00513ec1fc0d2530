"""`python -m benchmarks` measures the server against its targets. docs/speed.md has the method and the figures."""
