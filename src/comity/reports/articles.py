"""Articles by the names that lawyers give them."""


def spelled_out(article: str) -> str:
    """Such as "Article 1 of Protocol No. 1" for "P1-1". An id that is a name stays as it is."""
    protocol, _, number = article.partition("-")
    if protocol[:1] == "P" and protocol[1:].isdigit() and number:
        return f"Article {number} of Protocol No. {protocol[1:]}"
    return f"Article {article}" if article[0].isdigit() else article
