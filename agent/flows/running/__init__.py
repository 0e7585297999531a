"""Carry out a flow's steps on a device."""
