"""Seeded simulated utilities, with the noise of real metering and with known faults.

They are written from how meters, collection and billing behave, and share no formula with the product.
"""
