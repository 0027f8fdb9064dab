"""Steps that the tests of the calculators share."""

from playwright.sync_api import expect


def output(page, name):
    return page.locator(f'output[name="{name}"]')


def expect_values(page, **values):
    for name, value in values.items():
        expect(output(page, name)).to_have_attribute("data-value", value)


def field(page, name):
    return page.locator(f'input[name="{name}"]')


def rows(page, name="games"):
    return page.locator(f'[data-field="{name}"] .game')


def click(page, action):
    page.locator(f'.calculator [data-action="{action}"]').first.click()


def expect_fragment(page, text):
    """The address follows the result by a frame."""
    expect(page).to_have_url(f"{page.url.partition('#')[0]}#{text}")


def paste(page, target, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    target.focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")
