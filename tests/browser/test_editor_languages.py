"""The Python editor in another language, on the real Pyodide."""

import pytest
from playwright.sync_api import expect

from tests.browser.coding import CODE, check, open_task, ready, run
from tests.support.solutions import SOLUTIONS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("runtime")]

SLIP = "def minmoves(start, end):\n    return strat\n"


def test_run_advice_and_check_speak_spanish_and_a_change_of_language_keeps_the_code(device):
    page = open_task(device(locale="es-MX", viewport={"width": 320, "height": 640}), "bishop")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(run(page, "print('¡hola!')")).to_have_text("¡hola!\nTerminado.")
    console = run(page, "open('nada.txt')")
    expect(console).to_contain_text("FileNotFoundError")
    expect(console).to_contain_text("ningún archivo llamado nada.txt. Aquí no hay archivos.")
    expect(check(page, SLIP)).to_contain_text("¿Querías decir start?")
    page.locator("[data-step]").first.click()
    expect(page.locator("#step-said")).to_have_text(
        "Paso 1 de 2. La siguiente es la línea 2, en minmoves."
    )

    page.fill(CODE, SOLUTIONS["bishop"].code)  # with no time for it to be saved
    page.select_option("#language select", "fr")
    page.click("#language button")
    expect(page.locator("#check")).to_have_text("Vérifier")
    expect(ready(page).locator(CODE)).to_have_value(SOLUTIONS["bishop"].code)
    expect(page.locator("#feedback")).to_contain_text("Voulais-tu dire start")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
