"""US Chess ratings: Glickman and Doan, "The US Chess Rating system".

https://www.glicko.net/ratings/rating.system.pdf

Section numbers are those of the text of 26 July 2025. Marks say how sure a rule is: [T] it stands
in that text, [F] published figures confirm it.
"""
