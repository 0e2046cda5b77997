"""The columns of a staff file that mark someone as hidden or gone."""
