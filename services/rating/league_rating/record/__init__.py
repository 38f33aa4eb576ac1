"""The record: what its entries may hold, how they are chained, and how it is published."""
