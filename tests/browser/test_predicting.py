from playwright.sync_api import expect

from tests.browser.steps import button, cell, copied, expect_step, settled_address


def test_a_prediction_run_explains_wrong_answers_and_keeps_a_score(visit):
    page = visit("?maze=110-111&mode=predict")
    for answer, says in [
        ("ArrowRight", "Down comes before Right, and (1, 0) is free"),
        ("ArrowDown", "The rat is on (1, 0)"),
        ((1, 1), "The rat is on (1, 1)"),
        ("ArrowDown", "Down is (2, 1), outside the maze"),
        ("Backspace", "It has still to try Right"),
        ((1, 2), "has found the cheese at (1, 2)"),
        ("Backspace", "Which call resumes?"),
        ((0, 0), "the cell that the rat came from"),
        ((1, 1), "the call for (1, 1) resumes"),
        ("ArrowRight", "has tried Right already"),
        ("ArrowUp", "The rat is on (0, 1)"),
    ]:
        expect(page.get_by_role("status")).not_to_be_empty()
        cell(page, *answer).click() if isinstance(answer, tuple) else page.keyboard.press(answer)
        expect(page.get_by_role("status")).to_contain_text(says)
    for place in [(1, 1), (1, 0), (0, 0), (0, 1), (1, 1), (1, 0), (1, 1), (1, 2), (1, 1), (0, 1), (0, 0)]:
        cell(page, *place).click()
        expect(page.get_by_role("status")).to_contain_text(f"{place}. Where")
    button(page, "It backs up").click()
    expect(page.get_by_role("status")).to_contain_text("the search is over")
    button(page, "Copy my summary").click()
    assert copied(page).startswith("Ratrace: 13 of 17 predictions right first time")
    assert str(settled_address(page).maze) == "110-111"


def test_a_reload_keeps_the_score_and_starting_again_does_not(visit):
    page = visit("?maze=110-111&mode=predict")
    score = page.locator("[data-score]")
    for key, step in [("ArrowDown", 2), ("ArrowUp", 4)]:
        expect_step(page, step)
        page.keyboard.press(key)
    expect(score).to_contain_text("1 of 2")
    page.reload()
    expect(score).to_contain_text("1 of 2")
    page.keyboard.press("ArrowRight")
    expect_step(page, 8)
    expect(score).to_contain_text("1 of 2")
    button(page, "Start again").click()
    expect(score).to_contain_text("0 of 0")


def test_an_exercise_link_gives_nothing_away(visit):
    page = visit("?step=50")
    button(page, "Share").click()
    exercise = visit(page.get_by_label("As an exercise").input_value())
    expect_step(exercise, 2)
    for hidden in (
        "[data-counts]",
        "[data-pane=paths]",
        "[data-pane=tree]",
        "[data-transport]",
        "[data-layer=all]",
    ):
        expect(exercise.locator(hidden)).to_be_hidden()
    assert "DDRDRR" not in exercise.content()
    expect(button(exercise, "Export")).to_be_disabled()
    exercise.keyboard.press("End")
    expect_step(exercise, 2)


def test_the_bug_lab_shows_the_faulty_line_the_damage_and_a_smallest_maze(visit):
    page = visit()
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Plant a bug").select_option("no-unmark")
    expect(page.locator(".code .faulty")).to_have_count(1)
    expect(page.locator("[data-report]")).to_contain_text("Paths missed: 1 (DRDDRR)")
    page.get_by_role("link", name="parts from the right search at step 23").click()
    expect(page.get_by_role("status")).to_contain_text("leaving its mark")
    page.get_by_role("link", name="Smallest maze").click()
    expect(page.get_by_role("gridcell")).to_have_count(6)
    page.get_by_label("Find").select_option("first")
    expect(page.locator("[data-report]")).to_contain_text("the answer is still right")
