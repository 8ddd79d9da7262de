"""The figures that the paper reports, on LexGLUE with Legal-BERT. Each pair is macro, micro F1."""

from comity.research.adaptation import AdaptationSetting, AdversaryKind

F1s = tuple[float, float]

SOURCE_ONLY = "Source only"
UDA_DISCRIMINATOR, UDA_WASSERSTEIN = "UDA, discriminator", "UDA, Wasserstein"
ADA_DISCRIMINATOR, ADA_WASSERSTEIN = "ADA, discriminator", "ADA, Wasserstein"
ADAPTATIONS = {
    UDA_DISCRIMINATOR: (AdversaryKind.discriminator, AdaptationSetting.uda),
    UDA_WASSERSTEIN: (AdversaryKind.wasserstein, AdaptationSetting.uda),
    ADA_DISCRIMINATOR: (AdversaryKind.discriminator, AdaptationSetting.ada),
    ADA_WASSERSTEIN: (AdversaryKind.wasserstein, AdaptationSetting.ada),
}

# Alleged (task B), then violated (task A).
TABLE_1 = {
    "Classification": ((71.96, 77.40), (61.21, 72.21)),
    "Entailment": ((74.14, 78.49), (67.09, 74.77)),
}

# By task and direction: source, then target.
TABLES_2_AND_3 = {
    ("alleged", "0to1"): {
        SOURCE_ONLY: ((73.45, 75.63), (7.32, 7.37)),
        UDA_DISCRIMINATOR: ((73.81, 76.95), (13.92, 14.94)),
        UDA_WASSERSTEIN: ((69.63, 74.86), (13.17, 18.16)),
        ADA_DISCRIMINATOR: ((73.76, 76.13), (9.62, 10.77)),
        ADA_WASSERSTEIN: ((70.17, 74.80), (9.14, 9.89)),
    },
    ("alleged", "1to0"): {
        SOURCE_ONLY: ((70.26, 77.10), (8.49, 9.08)),
        UDA_DISCRIMINATOR: ((70.63, 77.43), (22.50, 26.27)),
        UDA_WASSERSTEIN: ((66.89, 75.21), (20.78, 30.30)),
        ADA_DISCRIMINATOR: ((69.71, 76.85), (9.30, 10.45)),
        ADA_WASSERSTEIN: ((67.46, 75.25), (9.26, 10.38)),
    },
    ("violated", "0to1"): {
        SOURCE_ONLY: ((63.62, 71.98), (3.14, 3.78)),
        UDA_DISCRIMINATOR: ((64.65, 72.52), (9.52, 9.87)),
        UDA_WASSERSTEIN: ((60.26, 71.46), (11.04, 18.20)),
        ADA_DISCRIMINATOR: ((64.89, 72.08), (7.18, 7.78)),
        ADA_WASSERSTEIN: ((61.78, 72.36), (7.27, 7.61)),
    },
    ("violated", "1to0"): {
        SOURCE_ONLY: ((67.79, 74.57), (5.80, 8.02)),
        UDA_DISCRIMINATOR: ((68.19, 75.32), (14.47, 16.51)),
        UDA_WASSERSTEIN: ((63.56, 74.89), (15.23, 26.20)),
        ADA_DISCRIMINATOR: ((67.12, 74.43), (6.45, 9.34)),
        ADA_WASSERSTEIN: ((65.71, 74.88), (6.71, 9.71)),
    },
}

# BERT base, violated, split 1 to split 0: source, then target.
TABLE_4 = {
    UDA_DISCRIMINATOR: ((68.01, 75.26), (13.68, 15.21)),
    UDA_WASSERSTEIN: ((62.15, 74.32), (14.12, 16.36)),
    ADA_DISCRIMINATOR: ((67.92, 75.32), (4.77, 7.44)),
    ADA_WASSERSTEIN: ((66.71, 74.95), (4.73, 7.65)),
}

# Violated, on P1-1: from the related sources, then from the unrelated ones.
TABLE_5 = {
    UDA_DISCRIMINATOR: ((54.13, 73.71), (43.52, 65.72)),
    UDA_WASSERSTEIN: ((62.35, 74.64), (34.01, 49.62)),
    ADA_DISCRIMINATOR: ((42.79, 68.46), (37.12, 56.16)),
    ADA_WASSERSTEIN: ((43.25, 69.91), (26.87, 38.28)),
}
