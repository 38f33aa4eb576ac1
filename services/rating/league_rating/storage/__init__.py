"""The record and its books in PostgreSQL."""
