"""The archive offers any past daily as practice."""
