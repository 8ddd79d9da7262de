"""The figures that the paper reports. It does not say which variant of ROUGE-L they are."""

Pair = tuple[float, float]
"""ROUGE-L and BERTScore."""

# Table 4, blocks 1 and 3: on UK-Abs, IN-Abs and BVA-Ext.
UNTRAINED: dict[str, tuple[Pair, Pair, Pair]] = {
    "lexrank": ((0.427, 0.836), (0.439, 0.850), (0.356, 0.862)),
    "lsa": ((0.361, 0.823), (0.410, 0.841), (0.308, 0.854)),
    "luhn": ((0.435, 0.828), (0.414, 0.843), (0.353, 0.860)),
    "reduction": ((0.424, 0.829), (0.423, 0.847), (0.364, 0.865)),
    "casesummarizer": ((0.443, 0.835), (0.476, 0.836), (0.386, 0.829)),
    "letsum": ((0.361, 0.772), (0.362, 0.797), (0.298, 0.807)),
    "mmr": ((0.467, 0.834), (0.485, 0.847), (0.384, 0.825)),
    "bart": ((0.517, 0.833), (0.486, 0.839), (0.324, 0.841)),
    "legal-pegasus": ((0.517, 0.831), (0.522, 0.841), (0.386, 0.830)),
    "legal-led": ((0.240, 0.821), (0.292, 0.812), (0.232, 0.832)),
    "bert-bart": ((0.501, 0.836), (0.482, 0.838), (0.329, 0.844)),
}

# Table 4, blocks 2 and 4, by method, source and target.
TRAINED: dict[tuple[str, str, str], Pair] = {
    ("summarunner", "uk", "in"): (0.410, 0.832),
    ("summarunner", "uk", "bva"): (0.405, 0.861),
    ("summarunner", "in", "uk"): (0.430, 0.834),
    ("summarunner", "in", "bva"): (0.327, 0.846),
    ("summarunner", "bva", "uk"): (0.378, 0.782),
    ("summarunner", "bva", "in"): (0.374, 0.839),
    ("legal-led", "uk", "in"): (0.418, 0.838),
    ("legal-led", "uk", "bva"): (0.321, 0.834),
    ("legal-led", "in", "uk"): (0.479, 0.832),
    ("legal-led", "in", "bva"): (0.339, 0.831),
    ("legal-led", "bva", "uk"): (0.233, 0.817),
    ("legal-led", "bva", "in"): (0.289, 0.812),
    ("bart", "uk", "in"): (0.522, 0.845),
    ("bart", "uk", "bva"): (0.341, 0.842),
    ("bart", "in", "uk"): (0.532, 0.837),
    ("bart", "in", "bva"): (0.306, 0.834),
    ("bart", "bva", "uk"): (0.519, 0.835),
    ("bart", "bva", "in"): (0.503, 0.840),
    ("legal-pegasus", "uk", "in"): (0.532, 0.847),
    ("legal-pegasus", "uk", "bva"): (0.451, 0.861),
    ("legal-pegasus", "in", "uk"): (0.533, 0.838),
    ("legal-pegasus", "in", "bva"): (0.434, 0.854),
    ("legal-pegasus", "bva", "uk"): (0.522, 0.834),
    ("legal-pegasus", "bva", "in"): (0.522, 0.842),
    ("bert-bart", "uk", "in"): (0.513, 0.846),
    ("bert-bart", "uk", "bva"): (0.342, 0.842),
    ("bert-bart", "in", "uk"): (0.515, 0.837),
    ("bert-bart", "in", "bva"): (0.308, 0.836),
    ("bert-bart", "bva", "uk"): (0.508, 0.836),
    ("bert-bart", "bva", "in"): (0.501, 0.839),
}

# Table 5: with gradient reversal, then with silver summaries too. Its rows for the source alone
# are those of table 4, but for a few BERTScores that differ in the third place.
ADAPTED: dict[tuple[str, str, str], tuple[Pair, Pair]] = {
    ("bart", "in", "uk"): ((0.536, 0.838), (0.529, 0.838)),
    ("bart", "uk", "in"): ((0.526, 0.848), (0.507, 0.832)),
    ("bart", "uk", "bva"): ((0.460, 0.868), (0.471, 0.872)),
    ("bart", "bva", "uk"): ((0.544, 0.837), (0.546, 0.839)),
    ("bart", "bva", "in"): ((0.513, 0.842), (0.515, 0.842)),
    ("bart", "in", "bva"): ((0.440, 0.864), (0.471, 0.871)),
    ("bert-bart", "in", "uk"): ((0.520, 0.838), (0.516, 0.838)),
    ("bert-bart", "uk", "in"): ((0.522, 0.848), (0.508, 0.838)),
    ("bert-bart", "uk", "bva"): ((0.461, 0.868), (0.465, 0.868)),
    ("bert-bart", "bva", "uk"): ((0.522, 0.838), (0.527, 0.838)),
    ("bert-bart", "bva", "in"): ((0.504, 0.840), (0.509, 0.843)),
    ("bert-bart", "in", "bva"): ((0.440, 0.857), (0.465, 0.869)),
    ("legal-pegasus", "in", "uk"): ((0.528, 0.834), (0.534, 0.836)),
    ("legal-pegasus", "uk", "in"): ((0.524, 0.838), (0.537, 0.848)),
    ("legal-pegasus", "uk", "bva"): ((0.394, 0.829), (0.469, 0.868)),
    ("legal-pegasus", "bva", "uk"): ((0.517, 0.828), (0.524, 0.835)),
    ("legal-pegasus", "bva", "in"): ((0.521, 0.842), (0.524, 0.844)),
    ("legal-pegasus", "in", "bva"): ((0.326, 0.818), (0.465, 0.862)),
}

# Table 6, by method and source. Each row is background, judgement and reasons, and the rows are
# the source alone, gradient reversal, and silver summaries.
SEGMENTS = {
    ("bart", "in"): ((0.319, 0.488, 0.283), (0.377, 0.528, 0.340), (0.348, 0.492, 0.293)),
    ("bart", "bva"): ((0.315, 0.449, 0.295), (0.318, 0.452, 0.301), (0.338, 0.471, 0.302)),
    ("bert-bart", "in"): ((0.312, 0.474, 0.266), (0.337, 0.493, 0.294), (0.337, 0.479, 0.286)),
    ("bert-bart", "bva"): ((0.309, 0.445, 0.281), (0.313, 0.450, 0.286), (0.334, 0.470, 0.294)),
}
