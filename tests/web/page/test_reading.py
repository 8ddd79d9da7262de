"""Reading a result beside its document, on the page and in the HTML report."""

import re

import pytest
from browser import (
    ACCOUNT,
    CITATION,
    IS_FIREFOX,
    JUDGMENT,
    PHONE,
    button,
    clipboard,
    download,
    drop,
)
from playwright.sync_api import expect
from reported import FACT, brief_of, shown, written


def test_a_click_shows_the_sentence_in_the_judgment_and_it_copies_with_its_citation(brief):
    outcome = brief.locator(".summary li").first
    words = outcome.locator(".words").inner_text()
    outcome.locator("a").click()
    expect(brief.locator("mark.current")).to_have_text(words)
    expect(brief.locator("mark.current")).to_be_in_viewport(ratio=1)
    expect(outcome).to_be_in_viewport()
    outcome.get_by_role("button").click()
    assert clipboard(brief).startswith(f"“{words}” ")
    assert clipboard(brief).endswith(f"HARBOUR AUTHORITY {CITATION} at [51]")


def test_length_and_method_change_the_brief_and_what_is_downloaded(brief):
    sentences = brief.locator(".quotations .words")
    before = sentences.count()
    brief.get_by_role("slider").fill("50")
    expect(brief.get_by_role("spinbutton")).to_have_value("50")
    expect(sentences.nth(before // 2)).to_have_count(0)
    brief.get_by_label("Method").select_option("lead")
    expect(sentences.filter(has_text="It needs no order of a court.")).to_be_visible()
    downloads = brief.locator("#summarize .menu button")
    expect(downloads).to_contain_text(["Word", "Web page", "Markdown", "CSV", "JSON"])
    name, file = download(brief, "Word")
    assert name == "NERYS HALVORSEN v PORT ELLERY HARBOUR AUTHORITY - brief.docx"
    text = shown("docx", file)
    quoted = [line for line in text.splitlines() if "” (" in line and CITATION in line]
    assert len(quoted) == sentences.count()


def test_a_new_length_shows_what_a_first_brief_of_that_length_does(brief):
    def set_length(words):
        with brief.expect_response("**/view/summarize"):
            brief.get_by_role("spinbutton").fill(words)
            brief.keyboard.press("Enter")
        expect(brief.locator("#summarize")).to_have_attribute("data-busy", "false")

    def html():
        return brief.locator(".case").inner_html().replace(' tabindex="-1"', "")

    brief.locator(".summary a").nth(3).click()
    cover = brief.locator(".passage.front").first.element_handle()
    set_length("700")
    set_length("90")
    assert cover.evaluate("paragraph => paragraph.isConnected")
    updated = html()
    button(brief, "New").click()
    button(brief, "Undo").click()
    assert html() == updated
    # As when the server has let the judgment go, so that the page must send it again.
    brief.route("**/view/summarize", lambda route: route.fulfill(status=422), times=1)
    set_length("700")
    assert html() != updated
    button(brief, "New").click()
    brief.get_by_role("spinbutton").fill("90")
    brief.get_by_text("Try an invented judgment").click()
    assert html() == updated


def test_a_length_that_is_refused_leaves_the_controls_true_to_the_brief(page):
    drop(page, ("ferry.txt", f"1. {FACT}\n\n2. The appeal is allowed with costs."))
    expect(page.locator(".case")).to_be_visible()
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


def test_a_narrow_screen(brief):
    brief.set_viewport_size({"width": 320, "height": 640})
    assert brief.evaluate("document.documentElement.scrollWidth") <= 320
    link = brief.locator(".summary a").nth(2)
    link.click()
    expect(brief.locator("mark.current")).to_be_in_viewport()
    brief.get_by_text("Back to the brief").click()
    expect(link).to_be_in_viewport()


@pytest.mark.skipif(IS_FIREFOX, reason="it cannot be told to lay a page out as for print")
def test_print(brief, request):
    brief.emulate_media(media="print")
    request.addfinalizer(lambda: brief.emulate_media(media="screen"))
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
    percent = int(gauge.locator(".figure").inner_text().strip("% ").split()[-1])
    fill, track = (gauge.locator(part).bounding_box()["width"] for part in (".fill", ".track"))
    assert 100 * fill / track == pytest.approx(percent, abs=1.5)
    expect(gauge.locator(".base")).to_be_visible()
    terms = page.locator(".finding").first.locator("dt")
    expect(terms).to_have_text(["Alleged:", "Violated:", "Base rate:"])
    evidence = page.locator(".finding a").first
    evidence.click()
    expect(page.locator("mark.current")).to_have_text(evidence.locator(".words").inner_text())
    button(page, "Copy").click()
    assert page.locator(".caveat").inner_text() in clipboard(page)

    button(page, "Change the facts or provisions").click()
    page.get_by_role("radio", name="Other provisions").click()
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


def test_in_one_paragraph_the_sentence_that_was_clicked_stands_out(clinic):
    drop(clinic, ("one.txt", " ".join(ACCOUNT.split())))
    clinic.locator(".rest summary").first.click()
    for link in (
        clinic.locator(".finding a").first,
        clinic.locator("li[data-quote] a:visible").last,
    ):
        link.click()
        current = clinic.locator("mark.current")
        expect(current).to_have_text(link.locator(".words").inner_text())
        other = clinic.locator("mark:not(.current)").first
        colour = other.evaluate("mark => getComputedStyle(mark).backgroundColor")
        expect(current).not_to_have_css("background-color", colour)
    expect(clinic.locator(".passage")).to_have_text(" ".join(ACCOUNT.split()))


def test_a_question_steers_the_brief_or_is_said_to_have_no_answer(page):
    page.get_by_label("About").fill("whether notice of the sale was given")
    page.get_by_text("Try an invented judgment").click()
    expect(page.locator(".summary section", has_text="On the question")).to_contain_text("notice")
    page.get_by_label("About").fill("patent infringement")
    page.keyboard.press("Enter")
    expect(page.locator(".note")).to_contain_text(re.compile("nothing.*patent infringement"))


def test_on_a_phone_no_label_is_clipped_and_every_control_can_be_tapped(page):
    def faults():
        return page.evaluate(
            """() => [...document.querySelectorAll(
                "button, select, summary, .options label, .gauge span, .gauge strong, .back")]
              .filter((one) => {
                const { height, width, right } = one.getBoundingClientRect();
                const isSmall = Math.min(height, width) < 43.5 && !one.matches(".gauge *");
                const isClipped = one.scrollWidth > one.clientWidth + 1 || right > innerWidth;
                return one.checkVisibility() && (isSmall || isClipped);
              }).map((one) => one.outerHTML.slice(0, 90))"""
        )

    page.set_viewport_size(PHONE)
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert faults() == []
        page.get_by_role("button", name="Try an invented").click()
        expect(page.locator(".case:visible")).to_have_count(1)
        assert faults() == []


def test_a_question_shows_its_sentence_and_a_similar_case_opens_beside_the_page(clinic):
    sentence = "The appeal court dismissed my complaint in May 2019."
    drop(clinic, ("client.txt", f"{ACCOUNT.strip()} {sentence}"))
    question = clinic.locator("section", has=clinic.get_by_role("heading", name="time limit")).last
    question.get_by_role("link", name=sentence).click()
    expect(clinic.locator("mark.current")).to_have_text(sentence)
    similar = clinic.locator(".summary a[href^='https://hudoc.echr.coe.int/']").first
    expect(similar).to_contain_text(re.compile(r"No\. \d+/\d+"))
    expect(similar).to_have_attribute("target", "_blank")
    expect(similar).to_have_attribute("rel", "noopener noreferrer")
