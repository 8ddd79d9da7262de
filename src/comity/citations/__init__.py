"""One grammar of citations, for covers, authorities and sentence splitting alike."""
