# TODO 3: List requests, each with the tool that it should reach. Every tool needs one. Word them
# so that a wrong description would send them astray. Then save the lab's results as a baseline.
