"""Sets of words, written as running text."""


def word_set(text: str) -> frozenset[str]:
    """The words of `text`, in which `_` stands for a space inside a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())


# Words that carry grammar rather than subject matter.
STOP_WORDS = word_set("""
    a an the this that these those each every either neither some any no all both few many much
    more most other another such same own
    i me my we us our you your he him his she her it its they them their itself himself herself
    themselves who whom whose which what there here
    am is are was were be been being have has had having do does did done can could may might
    must shall should will would
    about above after against among at before below between by down during for from in into of off
    on onto out over per through to under until up upon with within without
    and but or nor so yet if unless because since as than although though while whether when
    where why how then thus therefore however also again further not only just too very now once
    s t
""")
