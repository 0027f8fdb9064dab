"""On iOS, Pyodide's trampoline in wasm-gc hangs the tab. These steps see whether it is used."""

# A device's user agent, platform and touch points.
IPHONE = ("Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1", "iPhone", 5)
IPAD = ("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1", "MacIntel", 5)
MAC = (*IPAD[:2], 0)


def pose_as(page, agent, platform, touch_points):
    """As on the real device, only the page knows the touch points, and its workers do not."""
    in_worker = f"""
        Object.defineProperty(navigator, "userAgent", {{ value: "{agent}" }});
        Object.defineProperty(navigator, "platform", {{ value: "{platform}" }});
        WebAssembly.Instance = new Proxy(WebAssembly.Instance, {{ construct(Real, given) {{
            const instance = new Real(...given);
            self.usesGc ||= "trampoline_call" in instance.exports;
            return instance;
        }} }});"""
    page.add_init_script(f"""
        Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});
        const Real = Blob;
        window.Blob = function (parts, options) {{
            return new Real(options?.type ? [`{in_worker}`, ...parts] : parts, options);
        }};""")


def uses_wasm_gc(page):
    """Python's worker starts after the one that unpacks it."""
    return page.workers[-1].evaluate("self.usesGc === true")
