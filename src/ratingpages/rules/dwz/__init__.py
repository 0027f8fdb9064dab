"""The DWZ: the Wertungsordnung (WO) of the Deutscher Schachbund.

https://www.schachbund.de/

Marks say how sure a rule is: [A] confirmed by official figures or the WO's worked example,
[B] several independent sources agree.
"""
