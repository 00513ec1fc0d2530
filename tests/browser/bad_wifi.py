"""A network that fails as a phone's does, and a finger that does not wait."""

NETWORK = """
    const send = fetch;
    const pause = ms => new Promise(resume => setTimeout(resume, ms));
    const lost = () => new TypeError("Failed to fetch");
    window.network = {delay: 0, fault: "", underWay: 0};
    async function carry(url, request) {
        const isWrite = Boolean(request?.headers?.["Idempotency-Key"]);
        const fault = isWrite ? network.fault : "";
        if (isWrite) network.fault = "";
        if (fault === "lost request") throw lost();
        if (fault === "late request") {
            network.underWay++;
            pause(400).then(() => send(url, request)).finally(() => network.underWay--);
            throw lost();
        }
        await pause(network.delay / 2);
        const response = await send(url, request);
        await pause(network.delay / 2);
        if (fault === "lost reply") throw lost();
        return response;
    }
    window.fetch = (url, request) => {
        network.underWay++;
        return carry(url, request).finally(() => setTimeout(() => network.underWay--, 320));
    };
"""
"""`network.delay` slows every request, and `network.fault` strikes the next write. One that has ended counts as under
way for a moment, since the page may follow it with another."""
FAULTS = ("", "lost reply", "lost request", "late request")


def on_bad_wifi(page):
    page.add_init_script(NETWORK)
    page.reload()
    return page


def set_network(page, delay=0, fault=""):
    page.evaluate("changes => void Object.assign(network, changes)", {"delay": delay, "fault": fault})


def wait_for_quiet(page):
    page.wait_for_function("() => !network.underWay && !document.querySelector('[data-resting], .behind')")


def tap(page, control, times=1, apart_ms=120):
    """At the place where it is now, whatever has come to be there by the second tap."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(apart_ms)
