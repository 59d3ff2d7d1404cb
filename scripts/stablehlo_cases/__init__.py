"""Makers of random StableHLO and chlo op instances, for compare_stablehlo.py."""
