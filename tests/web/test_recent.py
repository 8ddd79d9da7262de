"""What a worker remembers between the page's requests."""

import json
import weakref
from dataclasses import dataclass
from importlib.resources import files

import pytest
from batches import wait_for

from comity.documents.inputs import BytesSource
from comity.summarization import reasons
from comity.web.api import VIEW, ApiRequest, Options
from comity.web.handler import load_handler
from comity.web.recent import ReadDocument, RecentDocuments

JUDGMENT = (files("comity") / "samples" / "judgment.txt").read_bytes()
work = []


@dataclass(frozen=True, slots=True)
class CountedSource(BytesSource):
    def load(self):
        work.append("read")
        return BytesSource.load(self)


@pytest.fixture
def ask(monkeypatch):
    handle, analyze = load_handler(None, None), reasons.analyze
    monkeypatch.setattr(
        reasons, "analyze", lambda *given: work.append("analysed") or analyze(*given)
    )
    work.clear()

    def ask(job="summarize", data=JUDGMENT, **options):
        return handle(ApiRequest(CountedSource("a.txt", data), Options(job, **options)), None)

    return ask


def test_new_options_give_the_same_brief_without_reading_or_analysing_again(ask):
    changes = [{"words": 300}, {"words": 80}, {"words": 900}, {"words": 80, "about": "the notice"}]
    remembered = [ask(for_page=True, format=VIEW, **options) for options in changes]
    assert work == ["read", "analysed"]
    for reply, options in zip(remembered, changes, strict=True):
        assert (
            json.loads(reply.body)["html"] == json.loads(ask(format=VIEW, **options).body)["html"]
        )


def test_a_document_that_is_shown_is_sent_neither_way_again(server):
    first = server.form("/view/summarize", file=("a.txt", JUDGMENT)).json
    whole = server.form("/view/summarize", file=("a.txt", JUDGMENT), words=60).json
    part = server.form("/view/summarize", shown=first["key"], words=60).json
    assert len(part["replacements"]) < len(whole["html"]) / 4 and "html" not in part
    assert part["text"] == whole["text"] != first["text"]
    assert server.form("/view/summarize", shown="another").status == 422
    assert server.form("/api/summarize", shown=first["key"]).status == 400


def test_other_contents_under_the_same_name_are_read(ask):
    ask(for_page=True)
    assert b"Ms Oduya" in ask(for_page=True, data=JUDGMENT.replace(b"Halvorsen", b"Oduya")).body


@pytest.mark.parametrize("options", [{"job": "assess", "for_page": True}, {"job": "summarize"}])
def test_a_client_s_facts_and_what_the_api_is_sent_are_not_kept(ask, options):
    ask(**options)
    ask(**options)
    assert work.count("read") == 2


def test_the_oldest_makes_room():
    recent = RecentDocuments(characters=2.5 * len(JUDGMENT))
    documents = [ReadDocument(BytesSource(key, JUDGMENT).load(), key) for key in "abc"]
    for document in documents:
        recent.keep(document)
    assert [recent.find(key) for key in "abc"] == [None, *documents[1:]]


def test_a_document_is_let_go_though_no_request_comes():
    recent, source = RecentDocuments(seconds=0.5), BytesSource("a", JUDGMENT)
    document = ReadDocument(source.load(), "a")
    recent.keep(document)
    kept = weakref.ref(document)
    del document
    wait_for(lambda: kept() is None)
