"""The default assessor: linear models over words, phrases and word vectors. It needs no PyTorch."""
