"""Reminding those whom a table has long been waiting for."""
