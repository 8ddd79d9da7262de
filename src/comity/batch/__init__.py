"""One job over many inputs: in worker processes or on a cluster, with results that resume."""
