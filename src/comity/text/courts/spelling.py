"""Words that are more often part of a longer word than half of a hyphenated one."""

PREFIXES = frozenset({
    "after", "counter", "every", "here", "inter", "other", "over", "some", "super", "there",
    "under", "what", "when", "where", "with",
})  # fmt: skip

SUFFIXES = frozenset({
    "able", "ally", "ever", "fore", "hood", "less", "ness", "over", "self", "ship", "side",
    "some", "stand", "standing", "thing", "time", "times", "ward", "wards", "ways", "where",
    "wise", "with",
})  # fmt: skip
