"""The HTTP API, on a real server."""

import csv
import gzip
import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from http.client import HTTPConnection
from importlib.resources import files
from urllib.parse import unquote, urlencode

import pytest
from batches import wait_for
from reported import shown
from served import faulty_request, in_this_process

import comity
from comity.documents.read import read_text
from comity.errors import ComityError
from comity.reports.formats import REPORT_FORMATS
from comity.web.api import API_FORMATS
from comity.web.handler import MOST_DOCUMENTS
from comity.web.server import listen

JUDGMENT = (files("comity") / "samples" / "judgment.txt").read_text(encoding="utf-8")
ACCOUNT = (files("comity") / "samples" / "account.txt").read_text(encoding="utf-8")
RECORD = json.dumps({"id": "h.txt", "text": JUDGMENT})
FORM = "application/x-www-form-urlencoded"
PROVISION = "Everyone may gather with others and join a peaceful march or demonstration."


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


def test_every_way_of_sending_a_judgment_gives_what_python_gives(server):
    expected = as_json(comity.summarize(read_text(JUDGMENT, "h.txt"), 120, method="lexrank"))
    path, options = "/api/summarize", {"words": 120, "method": "LexRank"}
    replies = [
        server.post(path, id="h.txt", text=JUDGMENT, **options),
        server.form(path, id="h.txt", text=JUDGMENT.replace("\n", "\r\n"), **options),
        server.form(path, file=("h.txt", JUDGMENT.encode("utf-16")), **options),
        server.form(path, file=("h.jsonl.gz", gzip.compress(RECORD.encode())), **options),
        server.send(
            path, urlencode({"id": "h.txt", "text": JUDGMENT, **options}), Content_Type=FORM
        ),
        # As curl sends a file, unless it is told the type.
        server.send(f"{path}?id=h.txt&{urlencode(options)}", JUDGMENT.encode(), Content_Type=FORM),
        server.send(f"{path}?id=h.txt&words=120&method=lexrank", JUDGMENT.encode()),
    ]
    assert [reply.json for reply in replies] == [expected] * len(replies)


def test_read(server):
    assert server.post("/api/read", text=JUDGMENT).json == as_json(read_text(JUDGMENT))


def test_assess(server):
    assert server.post("/api/assess", text=ACCOUNT).json == as_json(
        comity.assess(read_text(ACCOUNT))
    )


@pytest.mark.parametrize(
    ("send", "provisions"),
    [
        ("post", [{"id": "21", "title": "Assembly", "text": PROVISION}]),
        ("post", f"Article 21: Assembly\n{PROVISION}"),
        ("form", ("charter.txt", f"Article 21: Assembly\n{PROVISION}".encode())),
    ],
)
def test_assess_against_other_provisions(server, send, provisions):
    (article,) = getattr(server, send)("/api/assess", text=ACCOUNT, provisions=provisions).json[
        "articles"
    ]
    assert (article["article"], article["title"], article["seen"]) == ("21", "Assembly", False)


def test_the_question_the_instrument_and_the_kind_are_python_s(server):
    brief = server.post("/api/summarize", text=JUDGMENT, about="notice of the sale").json
    assert brief == as_json(comity.summarize(read_text(JUDGMENT), about="notice of the sale"))
    options = {"instrument": "iccpr", "kind": "account"}
    assessment = server.post("/api/assess", text=JUDGMENT, **options).json
    assert assessment == as_json(comity.assess(read_text(JUDGMENT), **options))


def test_a_digest_has_a_row_for_each_document_in_each_file(server):
    lines = "\n".join(json.dumps({"id": name, "text": ACCOUNT}) for name in ("Ana", "Ben"))
    files = [("two.jsonl", lines.encode()), ("blank.txt", b" "), ("Cy.txt", ACCOUNT.encode())]
    reply = server.form("/api/assess", file=files, digest="true", format="csv")
    rows = list(csv.DictReader(reply.body.decode("utf-8-sig").splitlines()))
    assert [row["id"] for row in rows] == ["Ana", "Ben", "Cy.txt", "blank.txt"]
    assert [bool(row["error"]) for row in rows] == [False, False, False, True]
    assert unquote(reply.headers["Content-Disposition"]).endswith("Digest of 3 assessments.csv")


@pytest.mark.parametrize("format", API_FORMATS)
def test_a_digest_downloads_in_every_format(server, format):
    reply = server.form("/api/summarize", text=JUDGMENT, digest="true", format=format)
    text = shown(format, reply.body) if format == "docx" else reply.body.decode()
    assert "[2024] ESCA 17" in text


def test_too_many_documents_are_refused_before_any_is_read(server):
    lines = b'{"text": "A"}\n' * (MOST_DOCUMENTS + 1)
    reply = server.form("/view/summarize", file=("all.jsonl", lines))
    assert f"over {MOST_DOCUMENTS} documents" in reply.json["error"]


@pytest.mark.parametrize("document", [ACCOUNT, JUDGMENT], ids=["account", "judgment"])
def test_further_facts_are_read_with_those_of_the_file_and_no_more(server, document):
    fields = {"file": ("a.txt", document.encode()), "format": "json"}
    alone = server.form("/view/assess", **fields).json["read"]
    both = server.form("/view/assess", text="They took\r\nmy boat.\r\n\r\nI objected.", **fields)
    more = {"paragraphs": alone["paragraphs"] + 2, "words": alone["words"] + 6}
    assert both.json["read"] == alone | more


def test_bad_provisions_are_refused(server):
    reply = server.post("/api/assess", text=ACCOUNT, provisions=[{"id": "7", "text": ""}])
    assert reply.status == 400
    assert "'7' is empty" in reply.json["error"]


@pytest.mark.parametrize("format", REPORT_FORMATS)
def test_reports_download_under_the_case_s_name(server, format):
    reply = server.post("/api/summarize", id='../Brčko: "x".pdf', text=JUDGMENT, format=format)
    assert "the appeal is allowed" in shown(format, reply.body)
    name = unquote(reply.headers["Content-Disposition"].partition("UTF-8''")[2])
    case = "NERYS HALVORSEN v PORT ELLERY HARBOUR AUTHORITY"
    assert name == f"{case} - brief.{format.replace('markdown', 'md')}"


def test_a_download_with_no_case_name_has_the_document_s(server):
    reply = server.post("/api/assess", id='../Brčko: "x".pdf', text=ACCOUNT, format="csv")
    assert unquote(reply.headers["Content-Disposition"]).endswith("'Brčko- -x - assessment.csv")


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({}, 400, "no document came"),
        ({"text": JUDGMENT, "words": "many"}, 400, "whole number"),
        ({"text": JUDGMENT, "words": 0}, 400, "whole number"),
        ({"text": JUDGMENT, "method": "magic"}, 400, "Choose from: ranker"),
        ({"text": JUDGMENT, "format": "pdf"}, 400, "Choose from: json"),
        ({"text": JUDGMENT, "file": ("a.txt", b"a")}, 400, "Send one of them"),
        ({"file": "judgment.pdf"}, 400, "no document came"),  # A request never names a path.
        ({"file": ("a.txt", b"")}, 422, "empty"),
        ({"file": ("a.pdf", b"%PDF-1.7 and no more")}, 422, "damaged"),
        ({"file": ("a.jsonl", f"{RECORD}\n{RECORD}".encode())}, 422, "several judgments"),
        ({"file": [("a.txt", b"a"), ("b.txt", b"b")]}, 400, "several files"),
        ({"file": ("a.txt", b"a" * 3_000_001)}, 413, "over 3 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(server, fields, status, cause):
    reply = server.form("/api/summarize", **fields)
    assert reply.status == status
    assert cause in reply.json["error"]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b"{", "application/json"),
        (b"[1]", "application/json"),
        (b"[" * 100_000, "application/json"),
        (b"no parts", "multipart/form-data; boundary=edge"),
        (b"no boundary", "multipart/form-data"),
        (b"text=The police held me at Smith & Sons for six days.", FORM),
        (b"text=The+police+held+me+in+Li%E8ge.", FORM),
        (b"text=One.&text=Two.", FORM),
        (b"file=judgment.pdf", FORM),
    ],
    ids=range(9),
)
def test_a_malformed_body_is_refused(server, body, kind):
    reply = server.send("/api/read", body, Content_Type=kind)
    assert (reply.status, list(reply.json)) == (400, ["error"])


def test_a_document_too_deep_to_send_to_a_worker_is_refused(server):
    body = '{"text": ' + "[" * 700 + "]" * 700 + "}"
    reply = server.send("/api/read", body, Content_Type="application/json")
    assert reply.status == 422
    assert "nested too deeply" in reply.json["error"]


def test_the_limit_holds_for_a_body_that_declares_no_length(server):
    assert server.send("/api/read", (b"a" * 100_000 for _ in range(31))).status == 413


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9000"}, 200),  # The port differs through a tunnel.
        ({"Host": "[::1]:9000"}, 200),
        ({"Host": "CHAMBERS.test", "Origin": "https://chambers.test"}, 200),
        ({"Host": "other.test"}, 403),
        ({"Host": "other.test", "Origin": "http://other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9001"}, 403),
    ],
)
def test_host_and_origin(server, headers, status):
    assert server.send("/api/read", ACCOUNT.encode(), **headers).status == status


def test_the_page_may_load_nothing_from_outside_and_nothing_is_cached(server):
    for path in ("/", "/api", "/nothing"):
        headers = server.send(path).headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert headers["Cache-Control"] == "no-store"
    assert server.send("/static/../app.py").status == 404


def test_no_file_is_left_behind(server, server_folder):
    assert (
        server.form("/api/summarize", file=("a.txt", JUDGMENT.encode()), format="docx").status
        == 200
    )
    assert not list(server_folder.iterdir())


def test_a_port_in_use_is_refused(server):
    with pytest.raises(ComityError, match=f"port {server.port} is in use"):
        listen("127.0.0.1", server.port)


def test_a_large_upload_is_not_spooled_to_the_disk(monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    with in_this_process() as client:
        reply = client.form("/api/read", file=("a.pdf", b"a" * 2_000_000), format="pdf")
    assert "there is no format" in reply.json["error"]


@pytest.fixture
def faulty(monkeypatch):
    monkeypatch.setattr("comity.web.answer.ApiRequest", faulty_request)


def test_a_file_that_hangs_or_crashes_its_worker_costs_only_itself(faulty, tmp_path):
    begun = tmp_path / "hang.pdf"
    with ThreadPoolExecutor() as threads, in_this_process() as client:
        hanging = threads.submit(client.post, "/api/read", id=str(begun), text=ACCOUNT)
        wait_for(begun.exists)
        crashed = client.post("/api/read", id="crash.pdf", text=ACCOUNT)
        assert (crashed.status, crashed.json["id"]) == (422, "crash.pdf")
        assert "crashed" in crashed.json["error"]
        assert client.post("/api/read", text=ACCOUNT).status == 200
        assert not hanging.done()


def test_only_the_holder_of_a_ticket_learns_how_far_a_scan_has_come(faulty):
    with ThreadPoolExecutor() as threads, in_this_process() as client:
        threads.submit(client.send, "/api/read?id=scan.pdf", ACCOUNT.encode(), Comity_Ticket="a1")
        step = {"label": "Scanning", "done": 1, "total": 2}
        wait_for(lambda: client.send("/progress/a1").json == step)
        assert client.send("/progress/b2").json is None


def test_a_scan_stops_when_its_sender_has_gone(faulty):
    with in_this_process(jobs=1) as client:
        sender = HTTPConnection("127.0.0.1", client.port)
        sender.request("POST", "/api/read?id=long+scan.pdf", b"A", {"Comity-Ticket": "a1"})
        wait_for(lambda: client.send("/progress/a1").json)
        sender.close()
        assert client.post("/api/read", id="next", text=ACCOUNT).json["id"] == "next"


def test_a_file_that_hangs_is_given_up(faulty, tmp_path):
    with in_this_process(timeout=1) as client:
        reply = client.post("/api/read", id=str(tmp_path / "hang.pdf"), text=ACCOUNT)
    assert reply.status == 422
    assert "timed out" in reply.json["error"]
