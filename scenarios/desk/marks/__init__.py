"""The columns of a staff file that mark someone as hidden or gone.

`headings` tells what a column is about, and `cells` and `dates` tell what a cell says. From those, `columns`
gives a verdict on each cell, and `rows` weighs one person's verdicts. The words are all in marks.yaml.
"""
