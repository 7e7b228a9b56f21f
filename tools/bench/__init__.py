"""Benchmarks of speed and memory."""

from batak_desktop.unused_modules import leave_out_openssl

# As the `batak` command does.
leave_out_openssl()
