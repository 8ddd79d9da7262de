"""The page and the HTML report, in Chromium. These tests are skipped where it is not installed."""

import os
import shutil
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright
from reported import FACT, brief_of, shown, written
from served import PATIENCE

BROWSER = os.environ.get("COMITY_BROWSER") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
JUDGMENT = files("comity") / "samples" / "judgment.txt"
CITATION = "[2024] ESCA 17"

pytestmark = pytest.mark.skipif(not BROWSER, reason="install Chromium, or set COMITY_BROWSER")
expect.set_options(timeout=PATIENCE * 250)


@pytest.fixture(scope="module")
def window():
    """One for all the tests, since a new one takes longer than most of them."""
    with sync_playwright() as playwright:
        options = ["--disable-gpu", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=BROWSER, args=options)
        window = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        window.set_default_timeout(PATIENCE * 250)
        yield window
        browser.close()


@pytest.fixture
def tab(window, server):
    """An empty tab. A test fails on a script's error, or on a request that leaves the server."""
    faults, own = [], (server.url, f"blob:{server.url}", "file:")
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security" in line.text and faults.append(line.text),
        "request": lambda request: request.url.startswith(own) or faults.append(request.url),
    }
    window.goto("about:blank")
    window.set_viewport_size({"width": 1200, "height": 700})
    window.emulate_media(media="screen")
    for event, listener in listeners.items():
        window.on(event, listener)
    yield window
    for event, listener in listeners.items():
        window.remove_listener(event, listener)
    assert not faults


@pytest.fixture
def page(tab, server):
    tab.goto(server.url)
    return tab


@pytest.fixture
def brief(page):
    page.get_by_text("Try an invented judgment").click()
    expect(page.locator(".particulars")).to_contain_text(CITATION)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def clipboard(page):
    expect(page.get_by_role("status")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def drop(page, *named_texts):
    page.evaluate(
        """(files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        list(map(list, named_texts)),
    )


def test_a_click_shows_the_sentence_in_the_judgment_and_it_copies_with_its_citation(brief):
    outcome = brief.locator(".summary li").first
    words = outcome.locator(".words").inner_text()
    outcome.locator("a").click()
    expect(brief.locator("mark.current")).to_have_text(words)
    expect(brief.locator("mark.current")).to_be_in_viewport(ratio=1)
    expect(outcome).to_be_in_viewport()
    outcome.get_by_role("button").click()
    assert clipboard(brief).startswith(f"“{words}” ")
    assert clipboard(brief).endswith(f"{CITATION} at [51]")


def test_length_and_method_change_the_brief_and_what_is_downloaded(brief):
    sentences = brief.locator(".quotations .words")
    before = sentences.count()
    brief.get_by_role("slider").fill("50")
    expect(brief.get_by_role("spinbutton")).to_have_value("50")
    expect(sentences.nth(before // 2)).to_have_count(0)
    brief.get_by_label("Method").select_option("lead")
    expect(sentences.filter(has_text="It needs no order of a court.")).to_be_visible()
    brief.locator("#summarize .menu").click()
    downloads = brief.locator("#summarize .menu button")
    expect(downloads).to_contain_text(["Word", "Web page", "Markdown", "CSV", "JSON"])
    with brief.expect_download() as download:
        button(brief, "Word").click()
    assert download.value.suggested_filename.endswith(" - brief.docx")
    text = shown("docx", download.value.path().read_bytes())
    quoted = [line for line in text.splitlines() if f"” ({CITATION}" in line]
    assert len(quoted) == sentences.count()


def test_a_length_that_is_refused_leaves_the_controls_true_to_the_brief(page):
    drop(page, ("ferry.txt", f"1. {FACT}\n\n2. The appeal is allowed with costs."))
    page.get_by_role("spinbutton").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("shortest sentence")
    expect(page.get_by_role("spinbutton")).to_have_value("300")


def test_by_keyboard_alone(page):
    def tab_to(selector):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("textarea")
    page.keyboard.insert_text(JUDGMENT.read_text(encoding="utf-8"))
    page.keyboard.press("Control+Enter")
    expect(page.locator(".summary h1")).to_be_focused()
    tab_to(".summary a")
    page.keyboard.press("ArrowDown")
    second = page.locator(".summary a").nth(1)
    expect(page.locator("mark.current")).to_contain_text(second.locator(".words").inner_text())
    page.keyboard.press("Enter")
    expect(page.locator("mark.current")).to_be_focused()
    page.keyboard.press("Escape")
    expect(second).to_be_focused()


def test_a_narrow_screen_and_print(brief):
    brief.set_viewport_size({"width": 320, "height": 640})
    assert brief.evaluate("document.documentElement.scrollWidth") <= 320
    link = brief.locator(".summary a").nth(2)
    link.click()
    expect(brief.locator("mark.current")).to_be_in_viewport()
    brief.get_by_text("Back to the brief").click()
    expect(link).to_be_in_viewport()

    brief.emulate_media(media="print")
    expect(brief.locator("#summarize .toolbar")).to_be_hidden()
    printed = brief.locator(".passage:visible")
    assert 0 < printed.count() == printed.filter(has=brief.locator("mark")).count()


def test_a_refused_file_is_named_and_takes_the_last_brief_away(brief):
    drop(brief, ("blank.txt", " "))
    expect(brief.get_by_role("alert")).to_contain_text("blank.txt: it is empty")
    expect(brief.locator(".case")).to_have_count(0)
    drop(brief, ("huge.txt", "a" * 3_000_001))
    expect(brief.get_by_role("alert")).to_contain_text("huge.txt: it is over 3 MB")
    brief.locator("#summarize [type=file]").set_input_files(str(JUDGMENT))
    expect(brief.locator(".particulars")).to_contain_text(CITATION)
    expect(brief.locator("#summarize .problem")).to_be_empty()


def test_markup_in_a_judgment_or_its_name_is_shown_as_text(page):
    odd = "<img src=x onerror=alert(1)>"
    text = f"1. The appellant wrote {odd} on the ferry's notice board.\n\n2. The appeal is allowed."
    drop(page, (f"{odd}.txt", text))
    expect(page.locator(".summary h1")).to_contain_text(odd)
    expect(page.locator(".source")).to_contain_text(odd)
    expect(page.locator("img")).to_have_count(0)


def test_an_assessment_has_bars_and_evidence_and_takes_a_provision(page):
    page.get_by_role("tab", name="Brief a judgment").press("ArrowRight")
    page.get_by_text("Try an invented account").click()
    gauge = page.locator(".finding .gauge").first
    percent = int(gauge.locator(".figure").inner_text().strip("<>% "))
    fill, track = (gauge.locator(part).bounding_box()["width"] for part in (".fill", ".track"))
    assert 100 * fill / track == pytest.approx(percent, abs=1.5)
    expect(gauge.locator(".base")).to_be_visible()
    evidence = page.locator(".finding a").first
    evidence.click()
    expect(page.locator("mark.current")).to_have_text(evidence.locator(".words").inner_text())
    button(page, "Copy").click()
    assert page.locator(".caveat").inner_text() in clipboard(page)

    button(page, "Change the facts or provisions").click()
    page.get_by_text("Assess against other provisions").click()
    page.locator("[name=provisions]").fill(
        "Article 9: Liberty\nNobody may be arrested without cause."
    )
    button(page, "Assess the facts").click()
    expect(page.locator(".summary")).to_contain_text("Liberty")
    expect(page.locator(".gauge")).to_have_count(2)


def test_the_html_report_clicks_through_from_a_file(tab, tmp_path):
    report = tmp_path / "brief.html"
    report.write_bytes(written("html", brief_of()))
    tab.goto(report.as_uri())
    tab.get_by_role("link", name=FACT).click()
    expect(tab.locator("mark:target")).to_have_text(FACT)
    # The file's own policy admits its style sheet.
    expect(tab.locator(".case")).to_have_css("display", "grid")
